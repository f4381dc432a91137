import { slotKey, type Slot } from '../../saves/slots';
import { useStoredItems } from '../../saves/useStored';

/** How the run in a slot stands, read without loading its game. */
export function useSlot(game: string, slot: Slot) {
  const key = slotKey(game, slot);
  return useStoredItems(key)?.get(key)?.label;
}
