import { handedAt, scheduleOf } from '../../data/handed';
import type { State } from '../state';
import { withNews, type Storied } from './plot';

/** How many of its traits a plague has by a day. */
export const traitsBy = ({ plague }: Pick<State, 'plague'>, today: number) =>
  scheduleOf(plague?.traits ?? []).findLast(({ day }) => day <= today)?.count ?? 0;

/** A plague mutates as its player did. */
export function withMutations(state: Storied): Storied {
  const { day, plague, truth } = state;
  if (!plague) return state;
  const [from, to] = [traitsBy(state, day - 1), traitsBy(state, day)];
  if (from === to) return state;
  const changed = { ...state, truth: { ...truth, disease: handedAt(plague.traits, to) } };
  return withNews(changed, { day, type: 'mutated', from, to });
}
