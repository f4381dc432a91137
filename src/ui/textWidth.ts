import { sum } from '../engine/numbers';
import { formatCount } from '../language/format';

const WIDTHS: [letters: RegExp, px: number][] = [
  [/\p{sc=Han}/u, 12],
  [/[ijlíI ]/, 3.6],
  [/[mwMW%жмфшщыю]/, 10.6],
  [/\p{Lu}/u, 8],
];

/** For placing names on a map: never less than the width of the text in the app's type at 12 px. */
export const textWidth = (text: string) =>
  sum([...text].map((letter) => WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 6.8));

const LONG_COUNTS = [50_000, 500_000, 500_000_000, 2_500_000_000];

/** The room that a chart's axis needs for "500 M", or for "500 млн". */
export const countWidth = () =>
  Math.max(...LONG_COUNTS.map((count) => textWidth(formatCount(count))));
