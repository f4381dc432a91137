import { X } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { Button } from '../../../../ui/Button';
import { Select, TextField, type Option } from '../../../../ui/fields';
import { Row, Stack } from '../../../../ui/layout';
import { readNumber } from '../../../../ui/readNumber';
import { COUNTRIES } from '../../../../world/countries';

interface NumberProps {
  label: string;
  value: number | undefined;
  range: [low: number, high: number];
  /** What an empty field means. Without it, the field must be filled. */
  blank?: string;
  allowsFractions?: boolean;
  /** Called only with a good value. The editor saves nothing while a field shows a problem. */
  onChange: (value: number | undefined) => void;
}

export function NumberField({
  label,
  value,
  range: [low, high],
  blank,
  allowsFractions,
  onChange,
}: NumberProps) {
  const [text, setText] = useState(value === undefined ? '' : String(value));
  const [problem, setProblem] = useState<string>();
  const isValid = (number: number) =>
    number >= low && number <= high && (allowsFractions || Number.isInteger(number));
  const schema = v.pipe(
    v.number(),
    v.check(isValid, `takes a ${allowsFractions ? '' : 'whole '}number from ${low} to ${high}`),
  );
  function read(typed: string) {
    const reading = blank && !typed.trim() ? { value: undefined } : readNumber(typed, schema);
    setText(typed);
    setProblem('problem' in reading ? reading.problem : undefined);
    if ('value' in reading) onChange(reading.value);
  }
  return (
    <TextField
      label={label}
      value={text}
      placeholder={blank}
      inputMode={low < 0 ? 'text' : 'decimal'}
      problem={problem}
      onChange={read}
    />
  );
}

const COUNTRY_OPTIONS = COUNTRIES.map(({ id, name }) => ({ value: id, label: name })).sort((a, b) =>
  a.label.localeCompare(b.label),
);

export function CountrySelect(props: {
  label: string;
  blank: string;
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}) {
  const options = [{ value: '', label: props.blank }, ...COUNTRY_OPTIONS];
  return (
    <Select
      label={props.label}
      options={options}
      value={props.value ?? ''}
      onChange={(id) => props.onChange(id || undefined)}
    />
  );
}

/** Any number of choices from a list, each shown as a button that removes it. */
export function MultiSelect<Id extends string>(props: {
  label: string;
  options: Option<Id>[];
  chosen: Id[];
  most?: number;
  onChange: (ids: Id[]) => void;
}) {
  const { label, options, chosen, most = Infinity, onChange } = props;
  const rest = options.filter(({ value }) => !chosen.includes(value));
  return (
    <Stack gap={6}>
      <Select<Id | ''>
        label={label}
        options={
          chosen.length < most
            ? [{ value: '', label: 'Add…' }, ...rest]
            : [{ value: '', label: `At most ${most}` }]
        }
        value=""
        onChange={(id) => id && onChange([...chosen, id])}
      />
      <Row gap={6}>
        {options
          .filter(({ value }) => chosen.includes(value))
          .map(({ value, label: name }) => (
            <Button
              key={value}
              icon={X}
              aria-label={`Remove ${name}`}
              onClick={() => onChange(chosen.filter((id) => id !== value))}
            >
              {name}
            </Button>
          ))}
      </Row>
    </Stack>
  );
}
