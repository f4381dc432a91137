import { useEffectEvent, useLayoutEffect } from 'react';
import { openDialogs } from './openDialogs';

type Handlers = Record<string, ((event: KeyboardEvent) => void) | undefined>;

const SYMBOLS = new Set('?+=-');

/** A click leaves the focus on its button, but that player's Space is meant for the game. */
let clicked: Element | null = null;

function noteClick({ target }: PointerEvent) {
  clicked = target instanceof Element ? target.closest('button, [type=checkbox]') : null;
}

function forgetClick({ target }: FocusEvent) {
  if (target === clicked) clicked = null;
}

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (code === 'Space' && target === clicked) return false;
  const presses = code === 'Space' || code === 'Enter';
  if (target.matches('[type=radio]:checked, [type=range]')) return code.startsWith('Arrow');
  if (target.matches('[type=radio], [type=checkbox]')) return presses || code.startsWith('Arrow');
  return (
    target.matches('input, select, textarea') || (presses && target.matches('button, a, summary'))
  );
}

/**
 * Keys by position (`event.code`), so they work on any layout. A symbol goes by its character.
 * They rest while a dialog is open, and never take a key from the focused control.
 */
export function useKeys(handlers: Handlers) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const handler = handlers[SYMBOLS.has(event.key) ? event.key : event.code];
    if (!handler || openDialogs.get().length > 0 || belongsToControl(event)) return;
    event.preventDefault();
    handler(event);
  });
  // Before the first paint, so that no key is lost on a screen that is already showing.
  useLayoutEffect(() => {
    // Every screen shares these two: adding a listener again does nothing.
    addEventListener('pointerdown', noteClick, true);
    addEventListener('focusout', forgetClick);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
