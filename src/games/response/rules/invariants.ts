import * as v from 'valibot';
import { diagnosis } from '../../../engine/diagnosis';
import { STRAINS } from '../data/strains';
import { limitsOf, networkIn } from './selectors';
import { stateShape, type Position } from './state';

const areSame = (some: string[], others: string[]) =>
  [...some].sort().join() === [...others].sort().join();

function isPossible(position: Position): boolean {
  const { cities } = networkIn(position);
  const { disease, players, labs, research, waves, resting, surgeCity } = position;
  const isOnTheMap =
    areSame(Object.keys(disease), cities) &&
    [...players.map(({ city }) => city), ...labs].every((city) => cities.includes(city));
  const fitsTheRules =
    position.rules === 'classic'
      ? players.length === 1 && !surgeCity && position.events.length + waves.length === 0
      : Boolean(surgeCity) && labs.length > 0 && areSame([...waves.flat(), ...resting], cities);
  const { cure } = limitsOf(position);
  return isOnTheMap && fitsTheRules && STRAINS.every((strain) => research[strain] <= cure);
}

export const stateSchema = v.pipe(
  stateShape,
  v.check(
    (state) =>
      [state, ...state.undo].every((one) => one.rules === state.rules && isPossible(one)) &&
      state.log.every(({ what }) => !('seat' in what) || what.seat < state.players.length),
    diagnosis('impossiblePosition'),
  ),
);
