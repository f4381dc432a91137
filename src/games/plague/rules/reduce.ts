import type { Reducer } from '@reduxjs/toolkit';
import type { Dice } from '../../../engine/dice';
import type { Action } from './actions';
import { adaptations } from './slices/adaptations';
import { cure } from './slices/cure';
import { disease } from './slices/disease';
import { ending } from './slices/ending';
import { events } from './slices/events';
import { history } from './slices/history';
import { labs } from './slices/labs';
import { mutations } from './slices/mutations';
import { news } from './slices/news';
import { plays } from './slices/plays';
import { variants } from './slices/variants';
import { watch } from './slices/watch';
import { world } from './slices/world';
import type { State } from './state';
import { hive } from './worm/slice';
import { undead } from './zombie/slice';

/** In the order that they answer. A slice can read the answers of those ahead of it. */
const SLICES = [
  events,
  mutations,
  cure,
  world,
  undead,
  hive,
  ending,
  watch,
  variants,
  labs,
  disease,
  plays,
  adaptations,
  news,
  history,
];

/** Every slice answers one action, so no view ever sees half a day or half a purchase. */
export function reduce<Facts>(
  before: State,
  action: Action<Facts>,
  facts: Facts,
  dice: Dice,
): State {
  return SLICES.reduce((now, { name, reducer }) => {
    const answer = (reducer as Reducer<unknown>)(now[name], action(facts, { before, now, dice }));
    return answer === now[name] ? now : { ...now, [name]: answer };
  }, before);
}
