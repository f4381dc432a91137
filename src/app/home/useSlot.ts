import { slotKey, type Slot } from '../../saves/slots';
import { useStoredItems } from '../../saves/useStored';

/** How the run in a slot stands, read without its game. Null for none, and undefined until known. */
export function useSlot(game: string, slot: Slot) {
  const key = slotKey(game, slot);
  const storedItems = useStoredItems(key);
  return storedItems && (storedItems.get(key)?.label ?? null);
}
