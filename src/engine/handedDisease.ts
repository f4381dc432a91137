import * as v from 'valibot';
import { numberBetween, wholeNumber } from './parse';

const MOST_TRAITS = 120;
const word = v.pipe(v.string(), v.maxLength(80));
const points = numberBetween(-1000, 1000);

const traitSchema = v.strictObject({
  /** These four draw its part of the portrait. */
  id: word,
  branch: word,
  line: v.optional(word),
  tier: wholeNumber(0, 9),
  /** The id of the message that names it, and that message in English. */
  name: v.strictObject({ id: word, english: word }),
  infectivity: points,
  severity: points,
  lethality: points,
});

/** A disease as Plague hands it to Containment, since neither imports the other. */
export const handedDiseaseSchema = v.strictObject({
  /** An ISO alpha-3 code. */
  origin: word,
  /** The kind of pathogen. */
  form: word,
  /** In the order that the player evolved them. */
  traits: v.pipe(v.array(traitSchema), v.maxLength(MOST_TRAITS)),
});
export type HandedDisease = v.InferOutput<typeof handedDiseaseSchema>;

/** Where it travels as an item. */
export const HANDED_AS = { game: 'containment', kind: 'disease', version: 2 };
