import type { ReactNode } from 'react';
import { formatPercent } from '../language/format';
import { playSound } from '../platform/sound';
import { updateSingleton } from '../saves/items';
import { useSingleton } from '../saves/useStored';
import { Dialog } from '../ui/Dialog';
import { Slider, Switch } from '../ui/fields';
import { Stack } from '../ui/layout';
import { COMMON } from '../ui/words';
import { LanguagePicker } from './LanguagePicker';
import { settingsFormat } from './settings';
import { SETTINGS_DIALOG } from './words';

const Volume = (props: { label: string; level: number; onChange(level: number): void }) => (
  <Slider
    label={props.label}
    value={Math.round(props.level * 100)}
    max={100}
    step={5}
    format={(percent) => formatPercent(percent / 100)}
    onChange={(percent) => props.onChange(percent / 100)}
  />
);

export function SettingsDialog({
  onClose,
  children,
}: {
  onClose: () => void;
  children?: ReactNode;
}) {
  const settings = useSingleton(settingsFormat) ?? settingsFormat.initial;
  const { music = settings.volume } = settings;
  const change = (changes: Partial<typeof settings>) =>
    void updateSingleton(settingsFormat, (old) => ({ ...old, ...changes })).then(() =>
      playSound('tap'),
    );

  return (
    <Dialog title={COMMON.settings()} size="small" onClose={onClose}>
      <Stack>
        <LanguagePicker place="settings" />
        <Switch
          label={SETTINGS_DIALOG.sound()}
          checked={!settings.muted}
          onChange={(on) => change({ muted: !on })}
        />
        <Volume
          label={SETTINGS_DIALOG.music()}
          level={music}
          onChange={(music) => change({ music })}
        />
        <Volume
          label={SETTINGS_DIALOG.effects()}
          level={settings.volume}
          onChange={(volume) => change({ volume, music })}
        />
        {children}
      </Stack>
    </Dialog>
  );
}
