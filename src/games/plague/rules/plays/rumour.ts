import { sum } from '../../../../engine/numbers';
import { COUNTRIES } from '../../../../world/countries';
import { editionOf } from '../../data/editions';
import { CLOSURES } from '../../data/measures';
import type { Conditions } from '../model/conditions';
import { conditionsOf, measureFactor } from '../model/conditions';
import { failedGates, standingMeasures } from '../model/governments';
import { TASK_FORCE } from '../model/inForce';
import { daysToArrive, daysToFill } from '../model/outlook';
import { calendarOf, isAnswer } from '../model/response';
import { countriesWhere, healthyIn } from '../model/totals';
import type { State } from '../state';
import type { PlayRules } from './terms';
import { playsOf } from './terms';

/** The task force or the campaign that a rumour in this country would stop. */
export const answersLedFrom = (state: State, country: number) =>
  calendarOf(state).filter(
    (event) => event.country === country && isAnswer(editionOf(state), event),
  );

/** What is left in force once a rumour is believed. */
export const measuresAfterRumour = (at: Conditions, country: number) =>
  standingMeasures(at.world, country) | failedGates(at, at.world, country);

/** A campaign's days count for this much beside the days of one slow country. */
const CAMPAIGN_WEIGHT = 2;

/** A government drops its measures for a while, and whatever it was leading. */
export const rumour: PlayRules = {
  aim(state, country) {
    const at = conditionsOf(state);
    const isAlarmed = at.world.alarm[country] > 0 && at.order[country] > 0;
    const hasMeasures = at.world.measures[country] !== measuresAfterRumour(at, country);
    if (!isAlarmed && !hasMeasures && answersLedFrom(state, country).length === 0)
      return { type: 'notAlarmed', country };
    const doubt =
      playsOf(state).rumour.doubt * at.edition.countries[country].health * at.order[country];
    return {
      cases: 0,
      callsOff: true,
      factors: [
        { type: 'doctors', value: 1 - doubt },
        {
          type: 'heardBefore',
          value: 1 / (1 + playsOf(state).rumour.staleness * (state.plays.made.rumour ?? 0)),
        },
      ],
    };
  },
  worth(state, { country }) {
    const at = conditionsOf(state);
    const { world } = at;
    const stillHealthy = () =>
      countriesWhere((other) => healthyIn(world, other) > 0).length / COUNTRIES.length;
    const answers = answersLedFrom(state, country).map(({ id, from, until }) =>
      id === TASK_FORCE
        ? daysToFill(at, country) / 2
        : CAMPAIGN_WEIGHT * (until - Math.max(from, world.day)) * stillHealthy(),
    );
    const relief =
      world.infected[country] > 0
        ? daysToFill(at, country) * (1 - measureFactor(at, country, 'growth'))
        : world.measures[country] & CLOSURES &&
          healthyIn(world, country) &&
          daysToArrive(at, country) / 5;
    return sum(answers) + relief;
  },
};
