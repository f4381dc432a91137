/** One character as a player counts it can be many code units: a family emoji is 11. */
const MOST_UNITS_EACH = 8;

/** The text's first `most` characters, as a player counts them. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  let kept = '';
  let count = 0;
  for (const { segment } of new Intl.Segmenter().segment(
    text.slice(0, most * MOST_UNITS_EACH + 2),
  )) {
    if (++count > most || kept.length + segment.length > most * MOST_UNITS_EACH) break;
    kept += segment;
  }
  return kept;
}

/** Without the marks that would make the text after them display in another order. */
export const withoutOverrides = (text: string) => text.replace(/[\u202a-\u202e\u2066\u2067]/g, '');
