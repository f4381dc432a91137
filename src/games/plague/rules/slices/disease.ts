import { createSlice } from '@reduxjs/toolkit';
import { editionOf } from '../../data/editions';
import { bubblePopped, cheatUsed, dayPassed, playMade, traitGained, traitSold } from '../actions';
import { blowBubbles, salvageOf } from '../model/bubbles';
import { conditionsOf } from '../model/conditions';
import { windfallOf } from '../model/events';
import { incomeRate } from '../model/income';
import { newlyReached } from '../model/totals';
import { priceOf } from '../plays/terms';
import { oneOffOf, refundFor } from '../trade';
import { UNSTARTED } from '../unstarted';

/** The player's own: DNA, and the bubbles that pay it. */
export const disease = createSlice({
  name: 'disease',
  initialState: UNSTARTED.disease,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta: { before, now, dice } }) => {
        const at = conditionsOf(before);
        const { dna, drift } = before.disease;
        const income = Math.floor(incomeRate(at, dna) + dice('income').next());
        return {
          ...before.disease,
          ...blowBubbles(before, at, newlyReached(before, now), dice('bubbles')),
          dna: dna + income + salvageOf(before, at) + windfallOf(now, 'dna'),
          drift: drift + Math.max(0, at.profile.drift) / 100,
        };
      })
      .addCase(traitGained, (draft, { payload: { trait, kind }, meta: { before, now } }) => {
        if (kind === 'evolved') draft.dna -= editionOf(before).trait[trait].cost;
        if (oneOffOf(before, trait).clearsDrift) draft.drift = 0;
        draft.unclaimed.push(...newlyReached(before, now));
      })
      .addCase(traitSold, (draft, { payload: trait, meta: { before } }) => {
        draft.dna += refundFor(before, trait);
      })
      .addCase(bubblePopped, (draft, { payload: { id, kind, value } }) => {
        draft.bubbles = draft.bubbles.filter((bubble) => bubble.id !== id);
        draft.bubblesPopped += 1;
        if (kind !== 'blue') draft.dna += value;
      })
      .addCase(cheatUsed, (draft, { meta: { before } }) => {
        draft.dna += editionOf(before).dna.cheat;
        draft.cheated = true;
      })
      .addCase(playMade, (draft, { payload: { play, deaths }, meta: { before, now } }) => {
        draft.dna -= priceOf(now, play).cost;
        // The lethality that has built up is spent on them.
        if (deaths !== undefined) draft.drift = 0;
        draft.unclaimed.push(...newlyReached(before, now));
      }),
});
