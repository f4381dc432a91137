import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import { dayPassed, traitGained } from '../actions';
import { plain } from '../plain';
import type { Headline } from '../state';
import { UNSTARTED } from '../unstarted';

/** The newest are all kept. Of older ones, only the weighty are, and only so many. */
const RECENT = 80;
const MOST_KEPT = 240;

const trim = (items: Headline[]) =>
  items
    .filter(({ weight }, index) => weight >= 2 || index >= items.length - RECENT)
    .slice(-MOST_KEPT);

export const news = createSlice({
  name: 'news',
  initialState: UNSTARTED.news,
  reducers: {},
  extraReducers: (on) =>
    on.addMatcher(isAnyOf(dayPassed, traitGained), (draft, { payload: { day, stories } }) => {
      if (stories.length === 0) return;
      const { items, told } = plain(draft);
      const keys = stories.flatMap(({ key }) => key ?? []);
      return {
        items: trim([
          ...items,
          ...stories.map(({ text, weight, topic }) => ({ day, text, weight, topic })),
        ]),
        told: keys.length > 0 ? [...told, ...keys] : told,
      };
    }),
});
