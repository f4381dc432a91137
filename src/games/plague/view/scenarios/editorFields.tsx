import { X } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { numberBetween, wholeNumber } from '../../../../engine/parse';
import { countryName } from '../../../../language/countries';
import { byName, formatToEdit } from '../../../../language/format';
import { Button } from '../../../../ui/Button';
import { Select, TextField } from '../../../../ui/fields';
import { Row, Stack } from '../../../../ui/layout';
import { readTyped } from '../../../../ui/readNumber';
import { COUNTRIES } from '../../../../world/countries';
import { EDITOR_FIELDS } from './words';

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
  const [text, setText] = useState(value === undefined ? '' : formatToEdit(value));
  const [problem, setProblem] = useState<string>();
  const fault = allowsFractions
    ? EDITOR_FIELDS.outOfRange({ low, high })
    : EDITOR_FIELDS.notWhole({ low, high });
  const schema = v.pipe(
    v.number(),
    v.check(
      (number) => v.is((allowsFractions ? numberBetween : wholeNumber)(low, high), number),
      fault,
    ),
  );
  function read(typed: string) {
    const reading = blank && !typed.trim() ? { value: undefined } : readTyped(typed, schema);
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

const countryOptions = () =>
  COUNTRIES.map(({ id }, country) => ({ value: id, label: countryName(country) })).sort((a, b) =>
    byName(a.label, b.label),
  );

export function CountrySelect(props: {
  label: string;
  blank: string;
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}) {
  const options = [{ value: '', label: props.blank }, ...countryOptions()];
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
  options: { value: Id; label: string }[];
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
            ? [{ value: '', label: EDITOR_FIELDS.add() }, ...rest]
            : [{ value: '', label: EDITOR_FIELDS.atMost({ most }) }]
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
              aria-label={EDITOR_FIELDS.remove({ name })}
              onClick={() => onChange(chosen.filter((id) => id !== value))}
            >
              {name}
            </Button>
          ))}
      </Row>
    </Stack>
  );
}
