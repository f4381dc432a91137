import { createSlice } from '@reduxjs/toolkit';
import { dayPassed } from '../actions';
import { endingOf } from '../model/ending';
import { UNSTARTED } from '../unstarted';

/** The world's last word on a day, once every slice that can decide a game has answered. */
export const ending = createSlice({
  name: 'world',
  initialState: UNSTARTED.world,
  reducers: {},
  extraReducers: (on) =>
    on.addCase(dayPassed, (_, { meta: { now } }) => {
      const ending = endingOf(now);
      if (ending) return { ...now.world, ending };
    }),
});
