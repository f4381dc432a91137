/**
 * Runs in the page. Gives each text that spills out of a box that holds it, or that a box or the
 * screen cuts off, and each placeholder that is too long for its field.
 */
export function clippedLabels() {
  const SLACK_PX = 1.5;
  /** A line's box is taller than its letters. */
  const LEADING_PX = 8;
  const part = (name) => `[class*=_${name}_]`;
  const CROPPED_BY_DESIGN = [
    '.visually-hidden, option, svg title',
    // What moves with a map, and a row that is swiped.
    `${part('frame')} > ${part('sheet')}, ${part('mark')}, ${part('targets')}`,
    // News, which opens in full on a press, and a player's name on the main button.
    `${part('ticker')}, ${part('evolve')} bdi`,
  ].join();

  function isClipped(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    if (text.width === 0) return false;
    let [isHeld, scrolls] = [true, false];
    for (let box = element; box; box = box.parentElement) {
      const { display, overflowX, overflowY, clipPath, position } = getComputedStyle(box);
      if (clipPath === 'inset(50%)') return false;
      if (/^(inline|contents)$/.test(display) && box.localName !== 'svg') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isWider = Math.max(left - text.left, text.right - right) > SLACK_PX;
      const isTaller = Math.max(top - text.top, text.bottom - bottom) > LEADING_PX;
      scrolls ||= /auto|scroll/.test(overflowY);
      if (isWider && (isHeld || overflowX !== 'visible')) return true;
      if (isTaller && !scrolls && (overflowY !== 'visible' || (isHeld && box.matches('button'))))
        return true;
      if (position === 'fixed') break;
      isHeld &&= position !== 'absolute';
    }
    return false;
  }

  function isTooShort(field) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const pen = document.createElement('canvas').getContext('2d');
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(field.placeholder).width > room + SLACK_PX;
  }

  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const shown = [...top.querySelectorAll(':not(:has(*))')].filter(
    (one) =>
      !one.closest(CROPPED_BY_DESIGN) &&
      one.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  return [
    ...shown
      .filter((one) => one.textContent.trim() && isClipped(one))
      .map((one) => one.textContent),
    ...shown
      .filter((one) => one.matches('input[placeholder]') && isTooShort(one))
      .map((one) => one.placeholder),
  ];
}
