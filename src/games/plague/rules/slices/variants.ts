import { createSlice } from '@reduxjs/toolkit';
import { editionOf } from '../../data/editions';
import type { Moment } from '../actions';
import { dayPassed, playMade, traitGained, traitSold, variantPlaced } from '../actions';
import { suggestedBirthplaces } from '../model/birthplaces';
import { conditionsOf } from '../model/conditions';
import { symptomsIn } from '../model/strains';
import {
  advanceVariant,
  inherit,
  settle,
  todaysVariant,
  withoutNewest,
  withVariant,
} from '../model/variants';
import { UNSTARTED } from '../unstarted';

/** Today's variant, made again from the symptoms that are now owned. */
function redesigned({ now }: Moment, place?: number) {
  const edition = editionOf(now);
  const amended = todaysVariant(now);
  const variants = amended ? withoutNewest(now.variants) : now.variants;
  const parent = variants.lineage.at(-1);
  if (!edition.variants || !parent) return;
  const symptoms = symptomsIn(edition, now.mutations.owned);
  const isSame =
    symptoms.length === parent.symptoms.length &&
    symptoms.every((id) => parent.symptoms.includes(id));
  if (isSame) return variants;
  const placed = place ?? (amended?.birth === 'placed' ? amended.country : undefined);
  const country = placed ?? suggestedBirthplaces({ ...now, variants }, parent)[0].country;
  const birth = placed === undefined ? 'suggested' : 'placed';
  return withVariant(
    variants,
    { day: now.world.day, country, symptoms, birth },
    edition.variants.firstShare,
  );
}

function mutated({ now, dice }: Moment) {
  const edition = editionOf(now);
  if (!edition.variants) return;
  const country = dice('birthplace').weighted(Array.from(now.world.infected, Math.sqrt));
  const symptoms = symptomsIn(edition, now.mutations.owned);
  return withVariant(
    now.variants,
    { day: now.world.day, country, symptoms, birth: 'mutated' },
    edition.variants.firstShare,
  );
}

/** Symptoms travel: the changes of one day make a variant, which spreads from one country. */
export const variants = createSlice({
  name: 'variants',
  initialState: UNSTARTED.variants,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(dayPassed, (_, { meta: { before, now, dice } }) => {
        const { lineage, shares } = before.variants;
        if (lineage.length === 0) return;
        const next = shares.map((share, index) => {
          const number = lineage.length - shares.length + index;
          return advanceVariant(
            conditionsOf(before),
            lineage[number],
            share,
            dice(`variant ${number}`),
          );
        });
        inherit(next, now.world.arrivals.slice(before.world.arrivals.length));
        return settle(before.variants, next, now.world);
      })
      .addCase(traitGained, (_, { payload: { kind }, meta }) =>
        kind === 'mutated' ? mutated(meta) : redesigned(meta),
      )
      .addCase(traitSold, (_, { meta }) => redesigned(meta))
      .addCase(variantPlaced, (_, { payload: country, meta }) => redesigned(meta, country))
      .addCase(playMade, (_, { payload: { country, route, succeeded }, meta: { now } }) => {
        if (!route || !succeeded) return;
        return {
          ...now.variants,
          shares: now.variants.shares.map((share) => share.with(country, share[route.from])),
        };
      }),
});
