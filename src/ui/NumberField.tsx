import { useState } from 'react';
import { formatToEdit } from '../language/format';
import { TextField } from './fields';
import { readTyped, type NumberSchema } from './readNumber';

interface Props {
  label: string;
  value: number;
  schema: NumberSchema;
  /** Called on Enter or on leaving the field, and only with a good value. */
  onChange: (value: number) => void;
}

export function NumberField({ label, value, schema, onChange }: Props) {
  const [draft, setDraft] = useState<{ text: string; over: number; problem?: string }>();
  // A change from elsewhere, such as a reset, replaces what was typed.
  if (draft && draft.over !== value) setDraft(undefined);

  function commit() {
    if (!draft) return;
    const reading = readTyped(draft.text, schema);
    if ('problem' in reading) return setDraft({ ...draft, ...reading });
    setDraft(undefined);
    if (reading.value !== value) onChange(reading.value);
  }

  return (
    <TextField
      label={label}
      inputMode="decimal"
      value={draft?.text ?? formatToEdit(value)}
      problem={draft?.problem}
      onChange={(text) => setDraft({ text, over: value, problem: draft?.problem })}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        // Or the same press would answer a question that the change opens.
        event.preventDefault();
        commit();
      }}
    />
  );
}
