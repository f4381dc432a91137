import { useEffectEvent, useLayoutEffect } from 'react';
import { addLayer } from '../platform/layers';

/** While a panel is open, the browser's Back closes it. Dialogs do this by themselves. */
export function useBackToClose(onClose: () => void, isOpen = true) {
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => (isOpen ? addLayer(() => close()) : undefined), [isOpen]);
}
