import * as v from 'valibot';

export type NumberSchema = v.GenericSchema<number, number>;

const NUMBER = /^-?(\d+[.,]?\d*|[.,]\d+)$/;
/** In "1,000" the comma could be either kind. */
const AMBIGUOUS = /^[1-9]\d{0,2},000$/;

/** Reads what a player typed, with a point or a comma for fractions. */
export function readNumber(
  typed: string,
  schema: NumberSchema,
): { value: number } | { problem: string } {
  const text = typed.replace('%', '').trim();
  if (!NUMBER.test(text)) return { problem: 'Enter a number, such as 5 or 0.5.' };
  if (AMBIGUOUS.test(text)) return { problem: 'Write it without the comma.' };
  const result = v.safeParse(schema, Number(text.replace(',', '.')), { abortPipeEarly: true });
  return result.success
    ? { value: result.output }
    : { problem: `This ${result.issues[0].message}.` };
}
