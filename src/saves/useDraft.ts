import { useState } from 'react';
import * as v from 'valibot';
import { notesOn } from '../platform/notes';

const drafts = notesOn('draft');

/** Like `useState`, for what is being typed: it outlives a reload. Setting undefined discards it. */
export function useDraft<Draft>(key: string, schema: v.GenericSchema<unknown, Draft>) {
  const [draft, setDraft] = useState(() => {
    const found = v.safeParse(schema, drafts.read(key));
    return found.success ? found.output : undefined;
  });
  function change(next: Draft | undefined) {
    setDraft(next);
    if (next === undefined) drafts.drop(key);
    else drafts.leave(key, next);
  }
  return [draft, change] as const;
}
