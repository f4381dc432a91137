import * as v from 'valibot';
import { wholeNumber } from '../../../../engine/parse';
import { diagnosis } from '../../../../engine/diagnosis';
import { COUNTRIES } from '../../../../world/countries';
import { everyId } from '../../data/editions';
import { oneOf } from '../../data/scenario';

export const daySchema = wholeNumber();
export const countrySchema = wholeNumber(0, COUNTRIES.length - 1);

/** One figure for each country. A typed array, because Immer would walk and freeze a plain one. */
export const perCountry = (isValid: (value: number) => boolean) =>
  v.pipe(
    v.custom<Float64Array>((value) => value instanceof Float64Array, diagnosis('notNumbers')),
    v.check(
      (values) => values.length === COUNTRIES.length && values.every(isValid),
      diagnosis('countryFigures'),
    ),
  );

export const sharesSchema = perCountry((value) => value >= 0 && value <= 1);

export const geneListSchema = v.array(oneOf(everyId('genes'), 'gene'));
