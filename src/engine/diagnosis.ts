import { DIAGNOSES } from './words';

type Diagnoses = typeof DIAGNOSES;

const MARK = 'diagnosis ';

/** A schema's message, as an id and its values: rules hold no prose, and workers load none. */
export const diagnosis = <Id extends keyof Diagnoses>(
  id: Id,
  ...values: Parameters<Diagnoses[Id]>
) => MARK + JSON.stringify([id, ...values]);

/** A diagnosis in the reader's words. Any other message is in words already. */
export function inWords(message: string): string {
  if (!message.startsWith(MARK)) return message;
  const [id, values] = JSON.parse(message.slice(MARK.length)) as [keyof Diagnoses, never];
  return DIAGNOSES[id](values);
}
