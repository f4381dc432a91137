import { slotKey, type Slot } from '../../store/slots';
import { useEntries } from '../../store/useStored';

/** How the run in a slot stands, read without loading its game. */
export function useSlot(game: string, slot: Slot) {
  const key = slotKey(game, slot);
  return useEntries(key)?.get(key)?.label;
}
