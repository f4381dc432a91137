import { createSlice } from '@reduxjs/toolkit';
import { dayPassed, traitGained, traitSold } from '../actions';
import { plain } from '../plain';
import { UNSTARTED } from '../unstarted';

const DAYS_PER_PAGE = 64;

export const history = createSlice({
  name: 'history',
  initialState: UNSTARTED.history,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (draft, { payload: { record } }) => {
        const { pages, changes } = plain(draft);
        const last = pages[pages.length - 1];
        const isFull = last.length >= DAYS_PER_PAGE;
        return {
          changes,
          pages: isFull ? [...pages, [record]] : [...pages.slice(0, -1), [...last, record]],
        };
      })
      .addCase(traitGained, (draft, { payload: { day, trait, kind, shades } }) => {
        draft.changes.push({ day, trait, kind });
        draft.pages
          .at(-1)
          ?.at(-1)
          ?.shades.push(...shades);
      })
      .addCase(traitSold, (draft, { payload: { day, trait } }) => {
        draft.changes.push({ day, trait, kind: 'devolved' });
      }),
});
