/**
 * Runs in the page. Gives each text that spills out of its control, or that is cut off at the side
 * by a box or by the screen. A box that scrolls cuts nothing, unless it should only scroll down.
 */
export function clippedLabels() {
  const SLACK_PX = 1.5;
  /** A map is cropped by design, and so is a line that opens in full on a press. */
  const EXEMPT = '.visually-hidden, [data-cropped], option, noscript, svg title';
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

  const isOutside = (text, box, sides) =>
    sides.some(
      (side) =>
        (/left|top/.test(side) ? box[side] - text[side] : text[side] - box[side]) > SLACK_PX,
    );

  function isClipped(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    if (text.width === 0) return false;
    const middle = { top: text.bottom - 8, bottom: text.top + 8 };
    let scrollsDown = false;
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(box);
      if (clipPath === 'inset(50%)' || box.matches('[data-scrolls]')) return false;
      const edges = box.getBoundingClientRect();
      const isControl =
        box.matches('button, label:has([type=radio])') &&
        getComputedStyle(element).position !== 'absolute' &&
        !element.parentElement.matches('[class*=name]');
      if ((overflowX !== 'visible' || isControl) && isOutside(text, edges, ['left', 'right']))
        return true;
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const lines = {
        top: Math.min(text.top + 8, middle.top),
        bottom: Math.max(text.bottom - 8, middle.bottom),
      };
      if (
        !scrollsDown &&
        (overflowY !== 'visible' || isControl) &&
        isOutside(lines, edges, ['top', 'bottom'])
      )
        return true;
      if (position === 'fixed') break;
    }
    return false;
  }

  return [...top.querySelectorAll('*')]
    .filter((one) => one.children.length === 0 && one.textContent.trim() && !one.closest(EXEMPT))
    .filter(
      (one) =>
        one.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && isClipped(one),
    )
    .map((one) => one.textContent);
}
