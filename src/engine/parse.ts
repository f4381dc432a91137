import * as v from 'valibot';
import { clip } from './characters';
import { diagnosis, inWords } from './diagnosis';
import { PARSE } from './words';

/** Something a person gave us is wrong. The message is written for them. */
export class InputError extends Error {}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

const LONGEST_QUOTE = 60;

function describe(issue: v.BaseIssue<unknown>): string {
  const isWrittenByUs = !issue.message.startsWith('Invalid ');
  if (isWrittenByUs) return inWords(issue.message);
  if (issue.expected === 'never') return PARSE.notKnownField();
  if (issue.input === undefined) return PARSE.isMissing();
  const found = issue.received.slice(0, LONGEST_QUOTE);
  return issue.expected
    ? PARSE.expectedFound({ expected: issue.expected, found })
    : PARSE.isNotAllowed({ found });
}

/** Checks a value against a schema, or throws an `InputError` that names the field. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, value: unknown, name: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new InputError(field ? PARSE.inField({ field, fault: describe(issue) }) : describe(issue));
}

export const wholeNumber = (low = 0, high = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

export const numberBetween = (low: number, high: number) =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

export const atMostCharacters = (most: number) =>
  v.check((text: string) => clip(text, most) === text, diagnosis('tooLong', { most }));
