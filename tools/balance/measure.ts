import { playBot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { editionOf } from '../../src/games/plague/data/editions';
import plague from '../../src/games/plague/headless';
import { buyableTraits } from '../../src/games/plague/rules/model/traitGraph';
import type { State } from '../../src/games/plague/rules/state';
import { COUNTRIES } from '../../src/world/countries';

export interface Trial {
  bot: string;
  setup: object;
  seed: string;
}

const canBuy = (state: State) =>
  buyableTraits(state).some((id) => editionOf(state).trait[id].cost <= state.disease.dna);

/** Plays one game of Plague and reports what the balance is judged by. */
export function measure({ bot, setup, seed }: Trial) {
  const { rules, bots } = plague;
  let lastChanceToBuy = 0;
  let longestWait = 0;
  const first = startRun(rules, seed, parse(rules.schemas.setup, setup, 'setup'));
  const { state } = playBot(rules, first, bots[bot], undefined, (run) => {
    const { day } = run.state.world;
    const change = run.state.history.changes.at(-1);
    if ((change?.day === day && change.kind === 'evolved') || canBuy(run.state))
      lastChanceToBuy = day;
    longestWait = Math.max(longestWait, day - lastChanceToBuy);
  });
  const { ending, day, arrivals } = state.world;
  return {
    won: ending === 'goal',
    days: day,
    longestWait,
    missedACountry: arrivals.length < COUNTRIES.length,
  };
}

export type Outcome = ReturnType<typeof measure>;
