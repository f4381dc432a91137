import { diceFor, type Dice } from '../../../engine/dice';
import { reduce, rules } from '.';
import { traitGained, traitSold } from './actions';
import { totalsOf } from './model/totals';
import type { State } from './state';
import { gain } from './trade';

export const FORECAST_DAYS = 30;

export interface ForecastDay {
  infected: number;
  dead: number;
  cure: number;
}

/** Not the game's dice, so no real roll is given away. Nor do chance events or mutations come up. */
const forecastDice =
  (day: number): Dice =>
  (stream) => {
    const random = diceFor('forecast', `forecast ${day}`)(stream);
    return stream === 'events' || stream === 'mutation'
      ? { ...random, chance: () => false }
      : random;
  };

/** The disease with a trait added, or taken away if it has it, whatever the price or the tree says. */
export function withTraitToggled(state: State, trait: string): State {
  return state.mutations.owned.includes(trait)
    ? reduce(state, traitSold({ day: state.world.day, trait, refund: 0 }))
    : reduce(
        state,
        traitGained({ ...gain(state, trait, 'evolved', forecastDice(0)('spores')), cost: 0 }),
      );
}

/** Today, then each of the coming days. A generator, so that a screen can pause between days. */
export function* forecast(from: State): Generator<ForecastDay> {
  let state = from;
  for (let day = 0; day <= FORECAST_DAYS; day++) {
    if (day > 0 && !state.world.ending) state = rules.tick(state, forecastDice(day));
    const { infected, dead } = totalsOf(state.world);
    yield { infected, dead, cure: state.cure.progress };
  }
}
