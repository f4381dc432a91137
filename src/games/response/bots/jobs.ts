import type { Strain } from '../data/strains';
import { STANDARD } from '../data/balance';
import type { Command } from '../rules/input';
import {
  flightFunds,
  isCured,
  readyStrains,
  roleToPlay,
  routeTo,
  samplesWanted,
} from '../rules/selectors';
import type { State } from '../rules/state';

/** Something worth doing in a city. A bot takes the job with the most worth for each action. */
interface Job {
  city: string;
  worth: number;
  /** Once there. Funds count as part of an action. */
  actions: number;
  command: Command;
}

const ACTIONS_A_FUND = 0.4;
const SAMPLE_WORTH = 1;
const RESEARCH_WORTH = 1;
const CURE_WORTH = 1.5;

/** The cheaper of walking and flying to a city, and its first step. */
function journeyTo(state: State, city: string): { actions: number; step?: Command } {
  const route = routeTo(state, city);
  if (route.length === 0) return { actions: 0 };
  const funds = flightFunds(state, city);
  const byAir = 1 + funds * ACTIONS_A_FUND;
  return funds <= state.funds && byAir < route.length - 0.5
    ? { actions: byAir, step: { type: 'fly', to: city } }
    : { actions: route.length, step: { type: 'travel', to: route[0] } };
}

export function startBestJob(state: State, jobs: Job[]): Command {
  let best: { rate: number; command: Command } = { rate: 0, command: { type: 'endTurn' } };
  for (const { city, worth, actions, command } of jobs) {
    const journey = journeyTo(state, city);
    const rate = worth / (journey.actions + actions);
    if (rate > best.rate) best = { rate, command: journey.step ?? command };
  }
  const isFar = best.command.type === 'fly' && state.events.includes('lift');
  return isFar && 'to' in best.command
    ? { type: 'event', event: 'lift', city: best.command.to }
    : best.command;
}

/** One job for each number of pieces that could be taken. `relief` is what that adds to their samples. */
export function treatingJobs(
  state: State,
  relief: (city: string, removed: number) => number,
): Job[] {
  const jobs: Job[] = [];
  for (const [city, pieces] of Object.entries(state.disease)) {
    for (const strain of new Set(pieces)) {
      const count = pieces.filter((piece) => piece === strain).length;
      const atATime = isCured(state, strain) ? count : roleToPlay(state).piecesTreated;
      for (let removed = 1; removed <= count; removed++) {
        const samples = Math.min(removed, samplesWanted(state, strain));
        const worth = samples * SAMPLE_WORTH + relief(city, removed);
        jobs.push({
          city,
          worth,
          actions: Math.ceil(removed / atATime),
          command: { type: 'treat', strain },
        });
      }
    }
  }
  return jobs;
}

const stepsReady = (state: State, strain: Strain) =>
  Math.floor(state.samples[strain] / STANDARD.samplesAStep);

/** Research at each lab, or at a new one in `city`. */
export function researchJobs(state: State, city: string): Job[] {
  const strains = readyStrains(state);
  const steps = strains.reduce((total, strain) => total + stepsReady(state, strain), 0);
  if (steps === 0) return [];
  const cures = strains.filter((strain) => samplesWanted(state, strain) === 0).length;
  const { researchActions, labFunds } = roleToPlay(state);
  const worth = steps * RESEARCH_WORTH + cures * CURE_WORTH;
  const actions = steps * researchActions;
  const jobs = state.labs.map((lab): Job => ({
    city: lab,
    worth,
    actions,
    command: { type: 'research' },
  }));
  if (labFunds > state.funds || state.labs.includes(city)) return jobs;
  return [
    ...jobs,
    { city, worth, actions: actions + 1 + labFunds * ACTIONS_A_FUND, command: { type: 'build' } },
  ];
}
