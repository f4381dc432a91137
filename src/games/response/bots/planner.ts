import type { Bot } from '../../../engine/bot';
import { ACTIONS_A_TURN, CITY_CAPACITY, CLASSIC, STANDARD } from '../data/balance';
import type { Command } from '../rules/input';
import { byCity } from '../rules/network';
import {
  here,
  isClassic,
  limitsOf,
  networkIn,
  stepsToCure,
  totalDisease,
} from '../rules/selectors';
import type { State } from '../rules/state';
import { infectionRate, nextDraw, turnsToSurge } from '../rules/waves';
import { researchJobs, startBestJob, treatingJobs } from './jobs';

/** How near an outbreak a city is, by its pieces. */
const PERIL = [0, 0.04, 0.25, 1];
const OUTBREAK_WORTH = 2.5;
const CHAIN_WORTH = 0.8;
const PIECE_WORTH = 0.7;
const BACKGROUND_CHANCE = 0.08;
const LOOK_AHEAD_TURNS = 2;
/** Outbreaks expected this turn at which an event is worth spending. */
const ALARM = 0.6;

/** Roughly, each city's chance of being drawn in the next few turns. */
function exposure(state: State): Record<string, number> {
  const chances = byCity(networkIn(state).cities, () => BACKGROUND_CHANCE);
  const rate = infectionRate(state);
  const turnsBefore = Math.min(LOOK_AHEAD_TURNS, turnsToSurge(state));
  let draws = rate * turnsBefore;
  for (const wave of state.waves) {
    for (const city of wave) chances[city] += Math.min(1, Math.max(0, draws) / wave.length);
    draws -= wave.length;
  }
  const drawsAfter = rate * Math.max(0.5, LOOK_AHEAD_TURNS + 1 - turnsToSurge(state));
  for (const city of state.resting)
    chances[city] += drawsAfter / (state.resting.length + rate * turnsBefore);
  return chances;
}

function chainOf(state: State, city: string): number {
  const isFull = (linked: string) => state.disease[linked].length === CITY_CAPACITY;
  return 1 + CHAIN_WORTH * networkIn(state).neighbours[city].filter(isFull).length;
}

function reliefIn(state: State) {
  const chances = exposure(state);
  const crowding = totalDisease(state) / STANDARD.diseaseLimit;
  return (city: string, removed: number) => {
    const pieces = state.disease[city].length;
    const isSurgeBound = city === state.surgeCity && turnsToSurge(state) <= LOOK_AHEAD_TURNS;
    const averted =
      isSurgeBound && removed === pieces
        ? 1
        : (PERIL[pieces] - PERIL[pieces - removed]) * chances[city];
    return averted * chainOf(state, city) * OUTBREAK_WORTH + removed * crowding * PIECE_WORTH;
  };
}

/** An event, if the coming draw looks bad enough. */
function lastResort(state: State): Command | undefined {
  const { certain, pool, count } = nextDraw(state);
  const threats = [...certain, ...pool]
    .filter((city) => state.disease[city].length === CITY_CAPACITY)
    .map((city) => ({
      city,
      risk: (certain.includes(city) ? 1 : count / pool.length) * chainOf(state, city),
    }))
    .sort((a, b) => b.risk - a.risk);
  const expected = threats.reduce((total, { risk }) => total + risk, 0);
  const isLastChance = state.outbreaks >= limitsOf(state).outbreaks - 1;
  if (expected === 0 || (expected < ALARM && !isLastChance)) return undefined;
  const event = (['overtime', 'airdrop', 'curfew'] as const).find((one) =>
    state.events.includes(one),
  );
  return event && { type: 'event', event, ...(event === 'airdrop' && { city: threats[0].city }) };
}

/** Research, treating only with the actions that the last turn would have left over. */
function playClassic(state: State): Command {
  if (state.actions === 0) return { type: 'endTurn' };
  const stepsAfterThisTurn = stepsToCure(state, CLASSIC.strain) - state.actions;
  const hasSpare = stepsAfterThisTurn > 0 && stepsAfterThisTurn % ACTIONS_A_TURN !== 0;
  return { type: hasSpare && state.disease[here(state)].length > 1 ? 'treat' : 'research' };
}

/** Weighs the cure against the outbreaks that it could prevent, from what a player can see. */
export const planner: Bot<State, Command> = () => (state) => {
  if (isClassic(state)) return playClassic(state);
  if (state.actions === 0) return lastResort(state) ?? { type: 'endTurn' };
  return startBestJob(state, [
    ...treatingJobs(state, reliefIn(state)),
    ...researchJobs(state, here(state)),
  ]);
};
