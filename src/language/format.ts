import { intl, isolate, isolated, isRightToLeft } from './intl';
import { messages } from './messages';

export const JOINS = messages('app.joins', {
  sentences: '{first} {second}',
  series: '{first}, {second}',
  then: '→',
  under: "'<'{amount}",
});

/** Browsers disagree on British short forms ("3bn", "3B"), and agree on the American ones. */
const shortFormLocale = () => intl().locale.replace('en-GB', 'en-US');

/** 12,345 */
export const formatWhole = (value: number) => formatFixed(value, 0);

/** 2.50 */
export const formatFixed = (value: number, decimals: number) =>
  intl().formatNumber(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** 2.5, with as many decimals as it needs, up to `most`. */
export const formatNumber = (value: number, most = 3) =>
  intl().formatNumber(value, { maximumFractionDigits: most });

/** A figure with a sign keeps it on the left, also among words that run the other way. */
const leftToRight = (figure: string) =>
  isRightToLeft() ? figure.replace(/^\S+/, isolate) : figure;

/** +3.24 B, ×2.50 */
export const signed = (sign: '+' | '−' | '×', figure: string) => leftToRight(sign + figure);

const withTrueMinus = (text: string) => text.replace('-', '−');

const shortForm = (value: number, maximumSignificantDigits: number) =>
  intl()
    .formatters.getNumberFormat(shortFormLocale(), {
      notation: 'compact',
      maximumSignificantDigits,
    })
    .format(value)
    .replace(/(?<=\d)[KMBT]/, '\u00a0$&');

/** 312, 45,100, 3.24 B */
export const formatCount = (value: number) =>
  value < 100_000 ? formatWhole(value) : shortForm(value, 3);

/** A share of 1 as a percentage, simply rounded. */
export const formatPercent = (share: number, decimals = 0, signDisplay?: 'always') =>
  withTrueMinus(
    intl().formatNumber(share, {
      style: 'percent',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      signDisplay,
    }),
  );

const stepOf = (decimals: number) => 10 ** -(decimals + 2);

/** A share of 1 as a percentage that is 0% only for none and 100% only for all. */
export function formatShare(share: number, decimals = 1): string {
  if (!(share > 0)) return formatPercent(0);
  if (share >= 1) return formatPercent(1);
  const step = stepOf(decimals);
  if (share < step) return JOINS.under({ amount: formatPercent(step, decimals) });
  return formatPercent(Math.min(share, 1 - step), decimals);
}

/** A gain or a loss. One too small to show has no sign, since “+<0.1%” does not read. */
export function formatChange(change: number, decimals = 1): string {
  const size = Math.abs(change);
  const text = formatShare(size, decimals);
  return size > 0 && size < stepOf(decimals) ? text : signed(change < 0 ? '−' : '+', text);
}

type Part = string | false | null | undefined;
const present = (parts: readonly Part[]) => parts.filter((part): part is string => Boolean(part));

/** Bats, rats and birds */
export const listOf = (names: readonly Part[]) => intl().formatList(present(names));

/** Bats, rats or birds */
export const choiceOf = (names: readonly Part[]) =>
  intl().formatList(present(names), { type: 'disjunction' });

const joinedBy = (join: (typeof JOINS)['series'], parts: readonly Part[]) =>
  present(parts).reduce((first, second) => (first ? join({ first, second }) : second), '');

/** Won, 8,120 points, rewound. A browser's own lists would put an "and" into some languages. */
export const seriesOf = (parts: readonly Part[]) => joinedBy(JOINS.series, parts);

/** Marks that are the same in every language. */
export const SIGNS = { none: '–', blank: '\u00a0', beside: ' · ', up: '▲', down: '▼' };

/** A label and its figure. */
export const spaced = (...parts: string[]) => parts.join(' ');

/** 48×36 */
export const formatSize = (width: number, height: number) =>
  leftToRight(`${formatWhole(width)}×${formatWhole(height)}`);

/** Facts that stand side by side, and make no sentence. */
export const dotted = (...facts: Part[]) => present(facts).map(isolated).join(SIGNS.beside);

/** Whole sentences, one after another. */
export const paragraphOf = (...sentences: Part[]) => joinedBy(JOINS.sentences, sentences);

/** For sorting names as the language does. */
export const byName = (a: string, b: string) => a.localeCompare(b, intl().locale);

/** 29 December, from the time in UTC. */
export const formatDayOfYear = (time: number) =>
  intl().formatDate(time, { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** 29 Dec 2026, 14:05 */
export const formatTime = (time: number) =>
  intl().formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });

/** 45 M, 1.2 K, 37: an estimate, with no more digits than it deserves. */
export const roughly = (count: number) => (count < 100 ? formatWhole(count) : shortForm(count, 2));

/** +2, −0.5: a change whose sign is always shown. */
export const formatSigned = (value: number, decimals = 0) => {
  const size = formatFixed(Math.abs(value), decimals);
  return signed(value < 0 && size !== formatFixed(0, decimals) ? '−' : '+', size);
};

/** ×1.3, with as many decimals as it needs. */
export const formatFactor = (factor: number) => signed('×', formatNumber(factor));

/** 12% → 30% */
export const formatStep = (before: string, after: string) =>
  spaced(isolated(before), JOINS.then(), isolated(after));

/** 1234.5, as a field holds it for the player to change. */
export const formatToEdit = (value: number) =>
  intl().formatNumber(value, { useGrouping: false, maximumFractionDigits: 20 });
