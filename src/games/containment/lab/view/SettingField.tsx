import { memo } from 'react';
import { formatNumber } from '../../../../language/format';
import { Quiet } from '../../../../ui/layout';
import { NumberField } from '../../../../ui/NumberField';
import { EFFECT } from '../../data/orders';
import { LAB_TERMS } from '../model/settings';
import { schemaOf, SETTINGS, type SettingId } from '../model/settings';
import { LAB, SETTING_WORDS } from '../words';
import styles from './lab.module.css';

function lineOf(id: SettingId): string {
  if (id !== 'masks' && id !== 'distancing' && id !== 'tracing') return SETTING_WORDS[id].line();
  const [, a, b, c] = id === 'masks' ? EFFECT.masks : LAB_TERMS[`${id}Cut`];
  return SETTING_WORDS[id].line({ a, b, c });
}

interface Props {
  id: SettingId;
  value: number;
  onChange: (id: SettingId, value: number) => void;
}

/** A slider, its value to type over, and what it means. */
export const SettingField = memo(function SettingField({ id, value, onChange }: Props) {
  const { stops } = SETTINGS[id];
  const name = SETTING_WORDS[id].name();
  const nearest = stops.reduce(
    (best, stop, index) => (Math.abs(stop - value) < Math.abs(stops[best] - value) ? index : best),
    0,
  );
  return (
    <div className={styles.setting}>
      <NumberField
        label={name}
        value={value}
        schema={schemaOf(id)}
        onChange={(typed) => onChange(id, typed)}
      />
      <Quiet>{lineOf(id)}</Quiet>
      <input
        type="range"
        aria-label={LAB.slider({ name })}
        aria-valuetext={formatNumber(value)}
        max={stops.length - 1}
        value={nearest}
        onChange={({ target }) => onChange(id, stops[target.valueAsNumber])}
      />
    </div>
  );
});
