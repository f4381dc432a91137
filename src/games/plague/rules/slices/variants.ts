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
import type { State } from '../state';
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
  const country =
    placed ?? suggestedBirthplaces({ ...now, variants }, parent).at(0)?.country ?? parent.country;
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
  const host = dice('birthplace').weighted(Array.from(now.world.infected, Math.sqrt));
  const country = host < 0 ? now.world.arrivals[0].country : host;
  const symptoms = symptomsIn(edition, now.mutations.owned);
  return withVariant(
    now.variants,
    { day: now.world.day, country, symptoms, birth: 'mutated' },
    edition.variants.firstShare,
  );
}

/** The newest variant is planted in one more country, and can no longer be changed. */
function putToSleep(state: State, country: number, wakesOn: number): State['variants'] {
  const { lineage, arrivals, shares } = state.variants;
  const [variant, share] = [lineage[lineage.length - 1], shares[shares.length - 1]];
  const planted = Math.max(share[country], editionOf(state).variants?.firstShare ?? 0);
  return {
    lineage: lineage.with(-1, { ...variant, birth: 'asleep', wakesOn }),
    arrivals,
    shares: shares.with(-1, share.with(country, planted)),
  };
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
      .addCase(
        playMade,
        (_, { payload: { country, route, wakesOn, succeeded }, meta: { before, now } }) => {
          if (wakesOn) return putToSleep(now, country, wakesOn);
          if (!route || !succeeded) return;
          const isFresh = (other: number) =>
            before.world.infected[other] === 0 && now.world.infected[other] > 0;
          return {
            ...now.variants,
            shares: now.variants.shares.map((share) =>
              share.map((part, other) => (isFresh(other) ? share[route.from] : part)),
            ),
          };
        },
      ),
});
