import { createSlice } from '@reduxjs/toolkit';
import { editionOf } from '../../data/editions';
import { dayPassed, playMade } from '../actions';
import { conditionsOf } from '../model/conditions';
import { bunkerIn, siegePace, workingLabs } from '../model/labs';
import { rankedBy } from '../model/ranking';
import { deadShareIn, totalsOf } from '../model/totals';
import { UNSTARTED } from '../unstarted';

/** The leading laboratories, and the bunkers that the last of them hold out in. */
export const labs = createSlice({
  name: 'labs',
  initialState: UNSTARTED.labs,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (draft, { meta: { before, now } }) => {
        const at = conditionsOf(before);
        const { labs: numbers } = at.edition;
        if (!numbers) return;
        for (const bunker of draft.bunkers ?? [])
          bunker.strength = Math.max(0, bunker.strength - siegePace(at, bunker.country));
        if (draft.bunkers || !at.isKnown || totalsOf(now.world).deadShare < numbers.lastStandAt)
          return;
        draft.bunkers = rankedBy(workingLabs(at), (country) => 1 - deadShareIn(now.world, country))
          .slice(0, numbers.bunkers[now.world.difficulty])
          .map((country) => ({ country, strength: 1 }));
      })
      .addCase(playMade, (draft, { payload: { play, country, succeeded }, meta: { now } }) => {
        const bunker = play === 'sabotage' && succeeded && bunkerIn({ labs: draft }, country);
        if (bunker)
          bunker.strength = Math.max(0, bunker.strength - (editionOf(now).labs?.sabotage ?? 0));
      }),
});
