import { clip } from '../engine/characters';

const LONGEST_NAME = 120;

/** The wanted name, or that with the first number which makes it free. */
export function freeName(
  wanted: string,
  isTaken: (name: string) => boolean,
  longest = LONGEST_NAME,
) {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) {
    const ending = ` (${copy})`;
    name = clip(wanted, longest - ending.length) + ending;
  }
  return name;
}
