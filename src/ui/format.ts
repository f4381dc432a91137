const whole = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

/** 12,345 */
export const formatWhole = (value: number) => whole.format(value);

/** 312, 45,100, 3.24 B */
export const formatCount = (value: number) =>
  value < 100_000 ? whole.format(value) : compact.format(value).replace(/[KMBT]/, '\u00a0$&');

/** A share of 1 as a percentage that is 0% only for none and 100% only for all. */
export function formatShare(share: number, decimals = 1): string {
  if (!(share > 0)) return '0%';
  if (share >= 1) return '100%';
  const step = 10 ** -decimals;
  if (share * 100 < step) return `<${step.toFixed(decimals)}%`;
  return `${Math.min(share * 100, 100 - step).toFixed(decimals)}%`;
}

/** A gain or a loss. One too small to show has no sign, since “+<0.1%” does not read. */
export function formatChange(change: number, decimals = 1): string {
  const size = formatShare(Math.abs(change), decimals);
  return size.startsWith('<') ? size : `${change < 0 ? '−' : '+'}${size}`;
}

/** 1 move, 2 moves */
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatWhole(count)} ${count === 1 ? one : many}`;

/** 1 case, 3.24 B cases */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
