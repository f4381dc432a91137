import { createSlice } from '@reduxjs/toolkit';
import { dayPassed, traitGained } from '../actions';
import { plain } from '../plain';
import { UNSTARTED } from '../unstarted';

export const world = createSlice({
  name: 'world',
  initialState: UNSTARTED.world,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (draft, { payload: { day, world: figures, arrivals } }) => {
        const before = plain(draft);
        return {
          ...before,
          ...figures,
          day,
          arrivals: arrivals.length > 0 ? [...before.arrivals, ...arrivals] : before.arrivals,
        };
      })
      .addCase(traitGained, (draft, { payload: { arrivals } }) => {
        if (arrivals.length === 0) return;
        draft.infected = draft.infected.slice();
        for (const { country } of arrivals) draft.infected[country] = 1;
        draft.arrivals.push(...arrivals);
      }),
});
