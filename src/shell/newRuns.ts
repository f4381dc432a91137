import { randomFrom } from '../engine/dice';
import { parse } from '../engine/parse';
import type { WordedRules } from '../engine/rules';
import { startRun, type Contest, type Run } from '../engine/run';
import { goTo } from '../platform/route';
import { placeRun, slotPath } from '../saves/slots';
import { attempt } from './attempt';
import type { Game } from './game';

/** The setup may be partial: the game's schema fills it in. */
export const newRun = (
  rules: WordedRules,
  setup: unknown,
  seed: string,
  contest?: Contest,
): Run => ({
  ...startRun(rules, seed, parse(rules.schemas.setup, setup, 'setup')),
  challenge: contest,
});

export function dailyRun({ rules, dailySetup }: Game, date: string): Run {
  const seed = `daily-${date}`;
  return newRun(rules, dailySetup?.(randomFrom(`${seed}\nsetup`)) ?? {}, seed, { date });
}

/** Plays a run beside the player's own game, which stays as it is. */
export const playOnTheSide = (rules: WordedRules, makeRun: () => Run) =>
  attempt(async () => {
    await placeRun(rules, 'side', makeRun(), 'opening');
    goTo(slotPath(rules.id, 'side'));
  });
