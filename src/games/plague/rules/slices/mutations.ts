import { createSlice } from '@reduxjs/toolkit';
import { editionOf } from '../../data/editions';
import { traitGained, traitSold } from '../actions';
import { combosOf } from '../model/profile';
import { UNSTARTED } from '../unstarted';

/** The traits that the disease has, and what each would sell for. */
export const mutations = createSlice({
  name: 'mutations',
  initialState: UNSTARTED.mutations,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(traitGained, (draft, { payload: { trait, kind }, meta: { before } }) => {
        const edition = editionOf(before);
        const { refundShare } = edition.difficulties[before.world.difficulty];
        draft.owned.push(trait);
        draft.refunds[trait] =
          kind === 'evolved'
            ? Math.floor(edition.trait[trait].cost * refundShare)
            : edition.dna.mutationRefund;
        for (const { id } of combosOf(edition, draft.owned))
          if (!draft.combosFound.includes(id)) draft.combosFound.push(id);
        if (!draft.everOwned.includes(trait)) draft.everOwned.push(trait);
      })
      .addCase(traitSold, (draft, { payload: trait }) => {
        draft.owned = draft.owned.filter((id) => id !== trait);
        draft.refunds[trait] = 0;
      }),
});
