import { createSlice } from '@reduxjs/toolkit';
import { dayPassed, playMade, traitGained } from '../actions';
import { copyOf } from '../copy';
import { conditionsOf } from '../model/conditions';
import { closeFailedGates, govern, standingMeasures } from '../model/governments';
import { scatterSpores, visitorTo } from '../model/leaps';
import { spread } from '../model/spread';
import { isReached } from '../model/totals';
import { governmentAfter } from '../plays/aftermath';
import { specialPlagueOf } from '../specialPlagues';
import { oneOffOf } from '../trade';
import { UNSTARTED } from '../unstarted';

/** The countries: their people, and what their governments do. Each day is worked out from the last. */
export const world = createSlice({
  name: 'world',
  initialState: UNSTARTED.world,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta: { before, now, dice } }) => {
        const at = conditionsOf(before);
        const { arrivals, ...people } = spread(at, dice);
        const { alarm, measures } = govern(at, dice('governments'));

        const visitors = dice('visitors');
        for (const { id, country } of now.events.begun) {
          const { infects, reopens } = at.edition.event[id].once ?? {};
          if (reopens) measures[country] = standingMeasures(at.world, country);
          const visitor = infects && visitorTo(at, people, country, visitors);
          if (!visitor) continue;
          people.infected[country] = 1;
          arrivals.push(visitor);
        }
        specialPlagueOf(before)?.act(before, { ...people, alarm, measures, arrivals });
        closeFailedGates(at, people, measures);

        return copyOf(at.world, {
          ...people,
          alarm,
          measures,
          day: at.world.day + 1,
          arrivals: arrivals.length > 0 ? [...at.world.arrivals, ...arrivals] : at.world.arrivals,
        });
      })
      .addCase(traitGained, (draft, { payload: { trait }, meta: { before, dice } }) => {
        const { spores } = oneOffOf(before, trait);
        if (!spores) return;
        draft.infected = draft.infected.slice();
        for (const arrival of scatterSpores(before.world, spores, dice('spores'))) {
          draft.infected[arrival.country] = 1;
          draft.arrivals.push(arrival);
        }
      })
      .addCase(playMade, (draft, { payload, meta: { before } }) => {
        const { country, cases, deaths = 0, others = [], route, succeeded } = payload;
        const { alarm, measures } = governmentAfter(conditionsOf(before), payload);
        draft.alarm = draft.alarm.with(country, alarm);
        draft.measures = draft.measures.with(country, measures);
        if (!succeeded) return;
        draft.dead = draft.dead.with(country, draft.dead[country] + deaths);
        for (const one of [{ country, cases: cases - deaths }, ...others]) {
          draft.infected = draft.infected.with(
            one.country,
            draft.infected[one.country] + one.cases,
          );
          if (route && one.cases > 0 && !isReached(before.world, one.country))
            draft.arrivals.push({ day: draft.day, country: one.country, ...route });
        }
      }),
});
