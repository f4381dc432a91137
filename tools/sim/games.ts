import { existsSync, readdirSync } from 'node:fs';
import type { Headless } from '../../src/engine/headless';
import { InputError } from '../../src/engine/parse';

const GAMES = new URL('../../src/games/', import.meta.url);
const entryOf = (id: string) => new URL(`${id}/headless.ts`, GAMES);

export const GAME_IDS = readdirSync(GAMES).filter((id) => existsSync(entryOf(id)));

export async function loadGame(id: string): Promise<Headless> {
  if (!GAME_IDS.includes(id)) {
    throw new InputError(`game: no "${id}" here (games: ${GAME_IDS.join(', ')})`);
  }
  const entry = (await import(entryOf(id).href)) as { default: Headless };
  return entry.default;
}
