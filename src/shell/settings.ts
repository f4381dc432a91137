import * as v from 'valibot';
import { numberBetween } from '../engine/parse';
import type { Singleton } from '../saves/items';

/** `volume` is that of the effects. Until it is set, the music has the same. */
const schema = v.object({
  volume: numberBetween(0, 1),
  music: v.optional(numberBetween(0, 1)),
  muted: v.boolean(),
});

export const settingsFormat: Singleton<v.InferOutput<typeof schema>> = {
  game: 'app',
  kind: 'settings',
  schema,
  initial: { volume: 0.6, muted: false },
};
