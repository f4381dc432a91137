import { updateSingleton } from '../../../../saves/items';
import { useSingleton } from '../../../../saves/useStored';
import { Segmented } from '../../../../ui/fields';
import { Caption, Stack } from '../../../../ui/layout';
import { LIMIT_LEVELS, SHOT_LIMITS, TIME_LIMITS } from '../../data/balance';
import { limitsFormat } from '../../formats';

const CHOICES = [
  { field: 'shotLimit', label: 'Shot limit', table: SHOT_LIMITS, unit: '' },
  { field: 'timeLimit', label: 'Time limit', table: TIME_LIMITS, unit: ' s' },
] as const;

export function LimitChoices() {
  const limits = useSingleton(limitsFormat) ?? limitsFormat.initial;
  return CHOICES.map(({ field, label, table, unit }) => (
    <Stack key={field} gap={4}>
      <Caption>{label}</Caption>
      <Segmented
        label={label}
        value={limits[field]}
        options={LIMIT_LEVELS.map((value) => ({
          value,
          label: value === 'off' ? 'Off' : `${table[value].allowed}${unit}`,
        }))}
        onChange={(value) =>
          void updateSingleton(limitsFormat, (old) => ({ ...old, [field]: value }))
        }
      />
    </Stack>
  ));
}
