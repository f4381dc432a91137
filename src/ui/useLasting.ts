import { useLayoutEffect, useState } from 'react';
import * as v from 'valibot';
import { notesOn } from '../platform/notes';
import { currentRoute } from '../platform/route';
import { signal } from '../platform/signal';

const notes = notesOn('screen', 'sessionStorage');

/** A note is for the first mount after a reload. A later mount is a new job, and starts afresh. */
const taken = new Set<string>();

/** Lets the next mount of everything take up its note, as the first did. */
export const carryOver = () => taken.clear();

/**
 * Like `useState`, but a reload of this tab brings the value back: for what is open, chosen or half
 * filled in. It ends with its component. The value must be JSON, and the name unique on its page.
 */
export function useLasting<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value> | (() => NoInfer<Value>),
) {
  const [key] = useState(() => `${currentRoute().path}/${name}`);
  const [value, setValue] = useState((): Value => {
    const note = taken.has(key) ? undefined : notes.read(key);
    const found = v.safeParse(v.object({ value: v.optional(v.unknown()) }), note);
    const kept = found.success ? v.safeParse(schema, found.output.value) : undefined;
    if (kept?.success) return kept.output;
    return initial instanceof Function ? initial() : initial;
  });
  useLayoutEffect(() => {
    taken.add(key);
    notes.leave(key, { value });
    return () => notes.drop(key);
  }, [key, value]);
  return [value, setValue] as const;
}

/** Whether a dialog or card is open, through a reload. */
export const useLastingFlag = (name: string, initial = false) =>
  useLasting(name, v.boolean(), initial);

/** Which of some dialogs or cards is open, if any, through a reload. */
export const useLastingChoice = <const Choice extends string>(
  name: string,
  choices: readonly Choice[],
) => useLasting(name, v.optional(v.picklist(choices)), undefined);

/** For a choice that must outlive its components too. It ends with the tab. */
export function lastingSignal<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
) {
  const kept = v.safeParse(schema, notes.read(name));
  const lasting = signal(kept.success ? kept.output : initial);
  lasting.subscribe(() => notes.leave(name, lasting.get()));
  return lasting;
}
