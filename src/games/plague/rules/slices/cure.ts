import { createSlice } from '@reduxjs/toolkit';
import { clamp } from '../../../../engine/numbers';
import { bubblePopped, dayPassed, playMade, traitGained } from '../actions';
import { conditionsOf } from '../model/conditions';
import { windfallOf } from '../model/events';
import { discoveryCause, researchPace, suspicionPace } from '../model/research';
import { reportedSuspicion } from '../model/watch';
import { playsOf } from '../plays/terms';
import { oneOffOf } from '../trade';
import { UNSTARTED } from '../unstarted';

/** Suspicion until the disease is discovered, and research from then on. */
export const cure = createSlice({
  name: 'cure',
  initialState: UNSTARTED.cure,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (draft, { meta: { before, now } }) => {
        const at = conditionsOf(before);
        if (draft.start) {
          draft.progress = Math.min(100, draft.progress + researchPace(at, draft.progress));
        } else {
          draft.suspicion = Math.min(
            100,
            draft.suspicion + suspicionPace(at) + reportedSuspicion(at),
          );
          const cause = discoveryCause(at, draft.suspicion);
          if (!cause) return;
          draft.start = { day: at.world.day + 1, cause };
        }
        draft.progress = clamp(draft.progress + windfallOf(now, 'cure'), 0, 100);
      })
      .addCase(traitGained, (draft, { payload: { trait }, meta: { before } }) => {
        draft.progress = Math.max(0, draft.progress - (oneOffOf(before, trait).setback ?? 0));
      })
      .addCase(bubblePopped, (draft, { payload: { kind, value } }) => {
        if (kind === 'blue') draft.progress = Math.max(0, draft.progress - value);
      })
      .addCase(playMade, (draft, { payload: { play }, meta: { now } }) => {
        if (play === 'gathering' && !draft.start)
          draft.suspicion = Math.min(100, draft.suspicion + playsOf(now).gathering.suspicion);
      }),
});
