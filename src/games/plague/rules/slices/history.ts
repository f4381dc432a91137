import { createSlice } from '@reduxjs/toolkit';
import { dayPassed, traitGained, traitSold } from '../actions';
import { conditionsOf } from '../model/conditions';
import { changedShades, recordDay } from '../model/record';
import { UNSTARTED } from '../unstarted';

const DAYS_PER_PAGE = 64;

/** What the charts and the time-lapse are drawn from. */
export const history = createSlice({
  name: 'history',
  initialState: UNSTARTED.history,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta: { before, now } }) => {
        const { pages, changes } = before.history;
        const { profile } = conditionsOf(before);
        const record = recordDay(before.world, now.world, profile, now.cure.progress);
        const last = pages[pages.length - 1];
        const isFull = last.length >= DAYS_PER_PAGE;
        return {
          changes,
          pages: isFull ? [...pages, [record]] : [...pages.slice(0, -1), [...last, record]],
        };
      })
      .addCase(traitGained, (draft, { payload: { trait, kind }, meta: { before, now } }) => {
        draft.changes.push({ day: now.world.day, trait, kind });
        const today = draft.pages.at(-1)?.at(-1);
        today?.shades.push(...changedShades(before.world, now.world));
      })
      .addCase(traitSold, (draft, { payload: trait, meta: { now } }) => {
        draft.changes.push({ day: now.world.day, trait, kind: 'devolved' });
      }),
});
