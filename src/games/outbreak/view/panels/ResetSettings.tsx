import { Undo2 } from 'lucide-react';
import { Button } from '../../../../ui/Button';
import { toast } from '../../../../ui/toast';
import { PRESETS } from '../../data/presets';
import { isPainted, presetSettings } from '../again';
import { useLiveRun, useSettings } from '../hooks';

export function ResetSettings({ onReset }: { onReset: () => void }) {
  const [, change] = useSettings();
  const live = useLiveRun();
  function reset() {
    const run = live.get();
    const { name } = PRESETS[run.setup.preset];
    change(presetSettings(run));
    onReset();
    toast(
      isPainted(run)
        ? `The rules are those of ${name} again. Your painted field stays as it is.`
        : `The settings are those of ${name} again.`,
    );
  }
  return (
    <Button icon={Undo2} onClick={reset}>
      Reset the settings
    </Button>
  );
}
