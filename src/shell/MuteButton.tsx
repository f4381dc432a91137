import { Volume2, VolumeX } from 'lucide-react';
import { updateSingleton } from '../saves/items';
import { useSingleton } from '../saves/useStored';
import { IconButton } from '../ui/Button';
import { useKeys } from '../ui/useKeys';
import { settingsFormat } from './settings';
import { SETTINGS_DIALOG } from './words';

export function MuteButton() {
  const isMuted = useSingleton(settingsFormat)?.muted ?? false;
  const toggle = () => void updateSingleton(settingsFormat, (old) => ({ ...old, muted: !isMuted }));
  useKeys({ KeyM: toggle });
  return (
    <IconButton
      icon={isMuted ? VolumeX : Volume2}
      label={isMuted ? SETTINGS_DIALOG.unmute() : SETTINGS_DIALOG.mute()}
      onClick={toggle}
    />
  );
}
