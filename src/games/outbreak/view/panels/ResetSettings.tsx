import { Undo2 } from 'lucide-react';

import { Button } from '../../../../ui/Button';
import { toast } from '../../../../ui/toast';
import { PRESETS } from '../../data/presets';

import { useRun, useSettings } from '../hooks';

export function ResetSettings({ onReset }: { onReset: () => void }) {
  const [, change] = useSettings();
  const preset = useRun((run) => PRESETS[run.setup.preset]);
  function reset() {
    change(preset.settings);
    onReset();
    toast(`The settings are those of ${preset.name} again.`);
  }
  return (
    <Button icon={Undo2} onClick={reset}>
      Reset the settings
    </Button>
  );
}
