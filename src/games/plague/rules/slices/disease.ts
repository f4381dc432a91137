import { createSlice } from '@reduxjs/toolkit';
import { DNA } from '../../data/balance';
import { bubblePopped, cheatUsed, dayPassed, traitGained, traitSold } from '../actions';
import { plain } from '../plain';
import { UNSTARTED } from '../unstarted';

export const disease = createSlice({
  name: 'disease',
  initialState: UNSTARTED.disease,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (draft, { payload: { bubbling, dna, drift } }) => {
        const before = plain(draft);
        return { ...before, ...bubbling, dna: before.dna + dna, drift: before.drift + drift };
      })
      .addCase(traitGained, (draft, { payload: { cost, clearsDrift, arrivals } }) => {
        draft.dna -= cost;
        if (clearsDrift) draft.drift = 0;
        draft.unclaimed.push(...arrivals.map(({ country }) => country));
      })
      .addCase(traitSold, (draft, { payload: { refund } }) => {
        draft.dna += refund;
      })
      .addCase(bubblePopped, (draft, { payload: { id, kind, value } }) => {
        draft.bubbles = draft.bubbles.filter((bubble) => bubble.id !== id);
        draft.bubblesPopped += 1;
        if (kind !== 'blue') draft.dna += value;
      })
      .addCase(cheatUsed, (draft) => {
        draft.dna += DNA.cheat;
        draft.cheated = true;
      }),
});
