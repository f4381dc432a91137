/** What the plays that leave an event on have in common. */

import { conditionsOf } from '../../model/conditions';
import { eventsIn } from '../../model/inForce';
import { labShareIn } from '../../model/research';
import type { Refusal } from '../../refusals';
import type { PlannedEvent, State } from '../../state';

export const eventFor = (
  { world }: State,
  id: string,
  country: number,
  days: number,
  from = world.day,
): PlannedEvent => ({
  id,
  country,
  from,
  until: from + days,
});

export const whyNotOn = (state: State, id: string, country: number): Refusal | undefined =>
  state.world.infected[country] === 0
    ? { type: 'noCases', country }
    : eventsIn(state, country).some((event) => event.id === id)
      ? { type: 'alreadyOn', country }
      : undefined;

/** The days of the whole world's research that an event takes from one country's laboratory. */
export function researchLost(
  state: State,
  { id, from, until }: PlannedEvent,
  country: number,
): number {
  const at = conditionsOf(state);
  const left = at.edition.event[id].lasting?.modifiers.research ?? 1;
  return at.isKnown ? labShareIn(at, country) * (1 - left) * (until - from) : 0;
}
