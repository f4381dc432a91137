import { useEffectEvent, useLayoutEffect } from 'react';
import { openDialogs } from './openDialogs';

type Handlers = Record<string, ((event: KeyboardEvent) => void) | undefined>;

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const presses = code === 'Space' || code === 'Enter';
  if (target.matches('[type=radio], [type=checkbox], [type=range]')) {
    return presses || code.startsWith('Arrow');
  }
  return (
    target.matches('input, select, textarea') || (presses && target.matches('button, a, summary'))
  );
}

/**
 * Keys by position (`event.code`), so they work on any layout. `?` alone goes by its character.
 * They rest while a dialog is open, and never take a key from the focused control.
 */
export function useKeys(handlers: Handlers) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const handler = handlers[event.key === '?' ? '?' : event.code];
    if (!handler || openDialogs.get().length > 0 || belongsToControl(event)) return;
    event.preventDefault();
    handler(event);
  });
  // Before the first paint, so that no key is lost on a screen that is already showing.
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
