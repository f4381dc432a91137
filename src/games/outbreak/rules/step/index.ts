import type { Dice } from '../../../../engine/dice';
import { record } from '../history';
import { sampleOf, type State } from '../state';
import { closeArena, openArena } from './arena';
import { shuffledCrowd } from './crowd';
import { feed, findSurvivors } from './meet';
import { moveCrowd } from './move';

/** One turn, in time linear in the number of cells. */
export function step(state: State, dice: Dice): State {
  const arena = openArena(state, dice('turn'));
  const { toll } = arena;
  const crowd = shuffledCrowd(arena, state.people + state.zombies, dice('tiles'));
  moveCrowd(arena, crowd);
  feed(arena, crowd);
  const zombies = state.zombies + toll.bitten - toll.killed - toll.starved;
  if (zombies > 0) findSurvivors(arena, crowd);
  return {
    settings: state.settings,
    field: closeArena(arena),
    turn: state.turn + 1,
    people: state.people - toll.bitten + toll.found,
    zombies,
    toll: {
      bitten: state.toll.bitten + toll.bitten,
      killed: state.toll.killed + toll.killed,
      starved: state.toll.starved + toll.starved,
      found: state.toll.found + toll.found,
    },
    history: record(state.history, sampleOf(state)),
  };
}
