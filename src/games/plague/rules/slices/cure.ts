import { createSlice } from '@reduxjs/toolkit';
import { bubblePopped, dayPassed, traitGained } from '../actions';
import { UNSTARTED } from '../unstarted';

export const cure = createSlice({
  name: 'cure',
  initialState: UNSTARTED.cure,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { payload }) => payload.cure)
      .addCase(traitGained, (draft, { payload: { setback } }) => {
        draft.progress = Math.max(0, draft.progress - setback);
      })
      .addCase(bubblePopped, (draft, { payload: { kind, value } }) => {
        if (kind === 'blue') draft.progress = Math.max(0, draft.progress - value);
      }),
});
