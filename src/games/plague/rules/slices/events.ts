import { createSlice } from '@reduxjs/toolkit';
import { dayPassed } from '../actions';
import { planEvents } from '../model/events';
import { UNSTARTED } from '../unstarted';

/** The calendar of world events: those that are announced, and those that are on. */
export const events = createSlice({
  name: 'events',
  initialState: UNSTARTED.events,
  reducers: {},
  extraReducers: (on) =>
    on.addCase(dayPassed, (_, { meta: { before, dice } }) => {
      const { coming, begun: yesterdays, active, used } = before.events;
      const day = before.world.day + 1;
      const planned = planEvents(before, day, dice('events'));
      const waiting = [...coming, ...planned];
      const begun = waiting.filter(({ from }) => from <= day);
      // A calendar that does not change keeps its identity, and so all that was worked out from it.
      const isQuiet = planned.length + begun.length + yesterdays.length === 0;
      if (isQuiet && active.every(({ until }) => until > day)) return;
      return {
        coming: waiting.filter(({ from }) => from > day),
        begun,
        active: [...active, ...begun].filter(({ until }) => until > day),
        used: [...new Set([...used, ...planned.map(({ id }) => id)])],
      };
    }),
});
