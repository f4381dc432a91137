import { createSlice } from '@reduxjs/toolkit';
import { sum } from '../../../../engine/numbers';
import { dayPassed, playMade } from '../actions';
import { conditionsOf } from '../model/conditions';
import { watchPace } from '../model/watch';
import { playsOf } from '../plays/terms';
import { UNSTARTED } from '../unstarted';

/** Each country notices the disease for itself. */
export const watch = createSlice({
  name: 'watch',
  initialState: UNSTARTED.watch,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta: { before } }) => {
        const at = conditionsOf(before);
        if (!at.edition.watch || sum(before.watch) === before.watch.length) return before.watch;
        return before.watch.map((level, country) => {
          if (level === 1) return 1;
          const { symptoms, deaths, warnings } = watchPace(at, country);
          return Math.min(1, level + symptoms + deaths + warnings);
        });
      })
      .addCase(playMade, (_, { payload: { play, country, succeeded }, meta: { now } }) => {
        const stir = !succeeded ? 1 : play === 'gathering' ? playsOf(now).gathering.watch : 0;
        return now.watch.with(country, Math.min(1, now.watch[country] + stir));
      }),
});
