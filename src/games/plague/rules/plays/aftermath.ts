import { bitOf, measuresIn } from '../../data/measures';
import type { Aim } from '../aim';
import type { Conditions } from '../model/conditions';
import { bunkerIn } from '../model/labs';
import type { State } from '../state';
import { GATE_CLOSURES } from './carrier';
import { measuresAfterRumour } from './rumour';
import { GUARDED, SABOTAGED } from './sabotage';
import { playsOf } from './terms';

type Made = Aim & { succeeded: boolean };

/** The event that a play leaves on in its country, if any. */
export function eventLeftBy(state: State, { play, country, succeeded }: Made): string | undefined {
  if (play === 'rumour') return succeeded ? 'rumour' : undefined;
  if (play !== 'sabotage') return;
  if (!succeeded) return GUARDED;
  return bunkerIn(state, country) ? undefined : SABOTAGED;
}

/** A government's alarm and measures after a play in its country. */
export function governmentAfter(at: Conditions, { play, country, route, succeeded }: Made) {
  const [alarm, measures] = [at.world.alarm[country], at.world.measures[country]];
  if (play === 'rumour') {
    const { calm, backlash } = playsOf(at).rumour;
    return succeeded
      ? { alarm: alarm * calm, measures: measuresAfterRumour(at, country) }
      : { alarm: Math.min(1, alarm + backlash), measures };
  }
  if (succeeded || play === 'sabotage') return { alarm, measures };
  const bit = route && route.way !== 'spores' ? GATE_CLOSURES[route.way] : bitOf('curfew');
  const [measure] = measuresIn(at.edition.measures, bit);
  return { alarm: Math.max(alarm, measure.alarm), measures: measures | bit };
}
