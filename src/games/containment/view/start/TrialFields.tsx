import { Segmented, Select } from '../../../../ui/fields';
import { Stack } from '../../../../ui/layout';
import { NumberField } from '../../../../ui/NumberField';
import { between, diseaseSchema, REAL_DISEASE_IDS, realDisease } from '../../data/diseases';
import type { Disease } from '../../data/diseases';
import { LAB, LAB_ORDERS, type Trial } from '../../rules/lab';
import { DISEASE_WORDS } from '../../words/diseases';
import { ORDER_NAMES } from '../../words/names';
import styles from './start.module.css';

const { r0, latentDays, infectiousDays } = diseaseSchema.entries;
const percent = between(0, 100);

const FIELDS = [
  { figure: 'r0', label: 'R0', schema: r0, unit: 1 },
  { figure: 'fatality', label: 'Fatality, %', schema: percent, unit: 100 },
  { figure: 'latentDays', label: 'Latent days', schema: latentDays, unit: 1 },
  { figure: 'infectiousDays', label: 'Infectious days', schema: infectiousDays, unit: 1 },
  { figure: 'immune', label: 'Immune at first, %', schema: percent, unit: 100 },
  { figure: 'waning', label: 'Waning, % a year', schema: between(0, 1200), unit: 100 },
] as const;

const STRENGTHS = ['Off', '1', '2', '3'].map((label, value) => ({ value, label }));
const PRESETS = [
  { value: 'own' as const, label: 'Your own figures' },
  ...REAL_DISEASE_IDS.map((value) => ({ value, label: DISEASE_WORDS[value].name })),
];

export const presetOf = (disease: Disease) =>
  REAL_DISEASE_IDS.find((id) =>
    FIELDS.every(({ figure }) => realDisease(id)[figure] === disease[figure]),
  );

export function TrialFields({
  trial,
  onChange,
}: {
  trial: Trial;
  onChange: (trial: Trial) => void;
}) {
  const { disease, levels, from, until } = trial;
  const change = (part: Partial<Trial>) => onChange({ ...trial, ...part });
  return (
    <Stack gap={8}>
      <Select
        label="Start from"
        options={PRESETS}
        value={presetOf(disease) ?? 'own'}
        onChange={(id) => id !== 'own' && change({ disease: realDisease(id) })}
      />
      <div className={styles.pair}>
        {FIELDS.map(({ figure, label, schema, unit }) => (
          <NumberField
            key={figure}
            label={label}
            schema={schema}
            value={Number((disease[figure] * unit).toPrecision(10))}
            onChange={(value) => change({ disease: { ...disease, [figure]: value / unit } })}
          />
        ))}
      </div>
      {LAB_ORDERS.map((order) => (
        <div key={order} className={styles.order}>
          {ORDER_NAMES[order]}
          <Segmented
            label={ORDER_NAMES[order]}
            options={STRENGTHS}
            value={levels[order]}
            onChange={(level) => change({ levels: { ...levels, [order]: level } })}
          />
        </div>
      ))}
      <div className={styles.pair}>
        <NumberField
          label="Orders from day"
          schema={between(0, until)}
          value={from}
          onChange={(value) => change({ from: value })}
        />
        <NumberField
          label="Until day"
          schema={between(from, LAB.days)}
          value={until}
          onChange={(value) => change({ until: value })}
        />
      </div>
    </Stack>
  );
}
