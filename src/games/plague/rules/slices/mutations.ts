import { createSlice } from '@reduxjs/toolkit';
import { traitGained, traitSold } from '../actions';
import { UNSTARTED } from '../unstarted';

export const mutations = createSlice({
  name: 'mutations',
  initialState: UNSTARTED.mutations,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(traitGained, (draft, { payload: { trait, refund, combos } }) => {
        draft.owned.push(trait);
        draft.refunds[trait] = refund;
        draft.combosFound.push(...combos);
        if (!draft.everOwned.includes(trait)) draft.everOwned.push(trait);
      })
      .addCase(traitSold, (draft, { payload: { trait } }) => {
        draft.owned = draft.owned.filter((id) => id !== trait);
        draft.refunds[trait] = 0;
      }),
});
