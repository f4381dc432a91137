import { createSlice } from '@reduxjs/toolkit';
import { clamp, sum } from '../../../../engine/numbers';
import { type Moment, dayPassed, playMade } from '../actions';
import { conditionsOf } from '../model/conditions';
import { countriesWhere } from '../model/totals';
import { withGovernments, withNewBloc } from './blocs';
import { blocOf, hiveNumbers, insightPace, isGoverned, prevalenceIn, swayIn } from './minds';
import { type Hive, NO_HIVE } from './state';

function afterDay({ before, now }: Moment): Hive {
  const { majority, bloc } = hiveNumbers(conditionsOf(before));
  const ruled = before.hive.ruled.map((share, country) => {
    const prevalence = prevalenceIn(now.world, country);
    if (prevalence === 0) return 0;
    const change = blocOf(before, country) ? -bloc.purge : swayIn(before, country) * prevalence;
    return clamp(share + change, 0, prevalence);
  });
  const fallen = countriesWhere(
    (country) => ruled[country] >= majority && !isGoverned(before, country),
  );
  const insight = Math.min(1, before.hive.insight + sum(Object.values(insightPace(before))));
  return withNewBloc(before, withGovernments({ ...before.hive, ruled, insight }, fallen));
}

const isWorm = ({ now }: Moment) => now.disease.pathogen === 'worm';

/** The minds and governments that the worm rules, and the free world's answer. */
export const hive = createSlice({
  name: 'hive',
  initialState: NO_HIVE,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta }) => (isWorm(meta) ? afterDay(meta) : undefined))
      .addCase(playMade, (_, { payload: { play, country, succeeded }, meta }) => {
        if (play !== 'special' || !isWorm(meta)) return;
        const { hive: was } = meta.before;
        const { caught } = hiveNumbers(conditionsOf(meta.before)).insight;
        return succeeded
          ? withGovernments(was, [country])
          : { ...was, insight: Math.min(1, was.insight + caught) };
      }),
});
