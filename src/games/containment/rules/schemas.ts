import * as v from 'valibot';
import { numberBetween, wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { COUNTRIES } from '../../../world/countries';

const COUNT = COUNTRIES.length;
const HUGE = 1e15;
export const amount = numberBetween(0, HUGE);
export const signed = numberBetween(-HUGE, HUGE);
export const share = numberBetween(0, 1);
export const country = wholeNumber(0, COUNT - 1);
export const day = wholeNumber();

const fits = (low: number, high: number) => (values: Float64Array | Uint8Array) =>
  values.length === COUNT && values.every((value: number) => value >= low && value <= high);
const MISFIT = diagnosis('countryShares');
export const column = (low = 0, high = HUGE) =>
  v.custom<Float64Array>((it) => it instanceof Float64Array && fits(low, high)(it), MISFIT);
export const bytes = (high = 255) =>
  v.custom<Uint8Array>((it) => it instanceof Uint8Array && fits(0, high)(it), MISFIT);
export const each = <const Key extends string, Schema>(keys: readonly Key[], schema: Schema) =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
