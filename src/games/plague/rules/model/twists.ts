import type { Dice } from '../../../../engine/dice';
import type { Edition } from '../../data/edition';

const TWISTS_DEALT = 2;

/** From the seed alone, so that they can be shown before anything is chosen. */
export function dealTwists({ twists }: Edition, dice: Dice): string[] {
  return dice('twists')
    .shuffle(twists)
    .filter(({ group }, index, all) => all.findIndex((other) => other.group === group) === index)
    .slice(0, TWISTS_DEALT)
    .map(({ id }) => id);
}
