import { createSlice } from '@reduxjs/toolkit';
import { dayPassed, playMade, traitGained } from '../actions';
import { newsOfDay, newsOfPlay, newsOfTrait } from '../news';
import type { Report } from '../news/report';
import type { Headline, State } from '../state';
import { UNSTARTED } from '../unstarted';

/** The newest are all kept. Of older ones, only the weighty are, and only so many. */
const RECENT = 80;
const MOST_KEPT = 240;

const trim = (items: Headline[]) =>
  items
    .filter(({ weight }, index) => weight >= 2 || index >= items.length - RECENT)
    .slice(-MOST_KEPT);

function publish({ news: { items, told }, world: { day } }: State, reports: Report[]) {
  if (reports.length === 0) return;
  const fresh = reports.map(({ story, weight, topic }) => ({ day, story, weight, topic }));
  return {
    items: trim([...items, ...fresh]),
    told: [...told, ...reports.flatMap(({ once }) => once ?? [])],
  };
}

export const news = createSlice({
  name: 'news',
  initialState: UNSTARTED.news,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta }) => publish(meta.now, newsOfDay(meta)))
      .addCase(traitGained, (_, { payload, meta }) => publish(meta.now, newsOfTrait(payload, meta)))
      .addCase(playMade, (_, { payload, meta }) => publish(meta.now, newsOfPlay(payload, meta))),
});
