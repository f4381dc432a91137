import { playBot } from '../src/engine/bot';
import { startRun } from '../src/engine/run';
import { parse } from '../src/engine/parse';
import { loadGame } from '../tools/sim/games';

/** Paints now and then, so that an Outbreak run has commands in its log. */
const painter = (random) => {
  let paintedAt = -1;
  return ({ turn }) => {
    if (turn % 5 !== 0 || turn > 20 || turn === paintedAt) return undefined;
    paintedAt = turn;
    return { type: 'paint', brush: 'zombie', size: 1, from: [random.below(24), random.below(16)] };
  };
};

/** For each game: a setup and a player that finish it, and commands that are often refused. */
export const SAMPLES = {
  plague: {
    setup: { name: 'Grey Lung', origin: 'IND' },
    bot: 'adaptive',
    doubtful: [
      { type: 'pop', bubble: 99_999 },
      { type: 'devolve', trait: 'nothing' },
    ],
  },
  containment: {
    setup: { edition: 2, difficulty: 'easy' },
    bot: 'planner',
    doubtful: [
      { type: 'answer', choice: 0 },
      { type: 'settle', crisis: 'ferry' },
      { type: 'lean', on: 'CHN' },
      { type: 'choose', capability: 'sewage' },
      { type: 'send', team: 9, to: 'PER' },
    ],
  },
  response: {
    setup: {},
    bot: 'planner',
    doubtful: [
      { type: 'travel', to: 'Atlantis' },
      { type: 'undo' },
      { type: 'build' },
      { type: 'fly', to: 'cairo' },
      { type: 'event', event: 'lift' },
      { type: 'event', event: 'airdrop', city: 'cairo' },
    ],
  },
  outbreak: {
    setup: { width: 24, height: 16 },
    bot: painter,
    doubtful: [
      { type: 'paint', brush: 'wall', size: 1, from: [999, 999] },
      { type: 'set', settings: { peopleDensity: 100, zombieDensity: 100 } },
    ],
  },
  hivolts: { setup: {}, bot: 'solver', doubtful: [{ type: 'undo' }, { type: 'jump' }] },
  bubbles: {
    setup: { level: 'endless-1' },
    bot: 'solver',
    doubtful: [{ type: 'fire', angle: 179 }],
  },
};

/** A whole game, played by its bot. */
export async function playSample(id, seed) {
  const { rules, bots } = await loadGame(id);
  const { setup, bot } = SAMPLES[id];
  const opening = startRun(rules, seed, parse(rules.schemas.setup, setup, 'setup'));
  return { rules, opening, run: playBot(rules, opening, bots[bot] ?? bot) };
}

export const withKeysReversed = (text) =>
  JSON.stringify(
    JSON.parse(text),
    (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    2,
  );
