import { updateSingleton } from '../../../saves/items';
import { useSingleton } from '../../../saves/useStored';
import { Switch } from '../../../ui/fields';
import { optionsFormat } from '../formats';

export function Settings() {
  const options = useSingleton(optionsFormat) ?? optionsFormat.initial;
  const change = (changes: Partial<typeof options>) =>
    void updateSingleton(optionsFormat, (old) => ({ ...old, ...changes }));
  return (
    <>
      <Switch
        label="Collect bubbles automatically"
        checked={options.autoCollect}
        onChange={(autoCollect) => change({ autoCollect })}
      />
      <Switch
        label="Show the guide"
        checked={options.guide}
        onChange={(guide) => change({ guide, dismissed: [] })}
      />
      <Switch
        label="Stop for big moments"
        checked={!options.skipsMoments}
        onChange={(stops) => change({ skipsMoments: !stops })}
      />
    </>
  );
}
