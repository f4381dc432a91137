import { createSlice } from '@reduxjs/toolkit';
import { editionOf } from '../../data/editions';
import { dayPassed, playMade } from '../actions';
import { planEvents } from '../model/events';
import { answersLost, planned, planResponse } from '../model/response';
import { eventLeftBy } from '../plays/aftermath';
import { answersLedFrom } from '../plays/rumour';
import type { PlannedEvent } from '../state';
import { UNSTARTED } from '../unstarted';

/** The calendar of world events: those that are announced, and those that are on. */
export const events = createSlice({
  name: 'events',
  initialState: UNSTARTED.events,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta: { before, dice } }) => {
        const { coming, begun: yesterdays, active, used } = before.events;
        const day = before.world.day + 1;
        const fresh = [
          ...planEvents(before, day, dice('events')),
          ...planResponse(before, dice('response')),
        ];
        const lost = answersLost(before);
        const waiting = [...coming, ...fresh].filter((event) => !lost.includes(event));
        const begun = waiting.filter(({ from }) => from <= day);
        // A calendar that does not change keeps its identity, and so all that was worked out from it.
        const isQuiet = fresh.length + begun.length + lost.length + yesterdays.length === 0;
        if (isQuiet && active.every(({ until }) => until > day)) return;
        return {
          coming: waiting.filter(({ from }) => from > day),
          begun,
          active: [...active, ...begun].filter(
            (event) => event.until > day && !lost.includes(event),
          ),
          used: [...new Set([...used, ...fresh.map(({ id }) => id)])],
        };
      })
      .addCase(playMade, (_, { payload, meta: { before } }) => {
        const { country, succeeded, event, callsOff } = payload;
        const left = eventLeftBy(before, payload);
        const stopped = callsOff && succeeded ? answersLedFrom(before, country) : [];
        const goesOn = (event: PlannedEvent) =>
          !stopped.includes(event) && !(event.id === left && event.country === country);
        const { coming, active } = before.events;
        const added = left ? [planned(editionOf(before), left, country, before.world.day)] : [];
        if (event && succeeded) added.push(event);
        const isLater = ({ from }: PlannedEvent) => from > before.world.day;
        return {
          ...before.events,
          coming: [...coming.filter(goesOn), ...added.filter(isLater)],
          active: [...active.filter(goesOn), ...added.filter((one) => !isLater(one))],
        };
      }),
});
