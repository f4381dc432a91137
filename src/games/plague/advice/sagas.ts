import { randomFrom } from '../../../engine/dice';
import { COUNTRIES } from '../../../world/countries';
import { editionOf } from '../data/editions';
import { shareShowing, symptomsIn } from '../rules/conditions/strains';
import type { State } from '../rules/core/state';
import { caughtShareIn, deadShareIn } from '../rules/core/totals';

// prettier-ignore
export const SAGAS = [
  'doctor', 'driver', 'minister', 'bride', 'radio', 'teacher', 'baker', 'bunker',
  'league', 'markets', 'keeper', 'postman', 'power', 'influencer', 'gravedigger', 'parliament',
] as const;

export interface Saga {
  id: (typeof SAGAS)[number];
  country: number;
}

const A_GAME = 4;
const BIG = [...COUNTRIES.keys()].filter((country) => COUNTRIES[country].population >= 55e6);

/** The running stories of a seed, each in a big country of its own. They change nothing in the game. */
export function sagasOf(seed: string): Saga[] {
  const random = randomFrom(`${seed}\nsagas`);
  const places = random.shuffle(BIG);
  return random
    .shuffle(SAGAS)
    .slice(0, A_GAME)
    .map((id, at) => ({ id, country: places[at] }));
}

/** What must have come about in its country for each beat. */
const BEATS = [
  { caught: 0.0005, dead: 0 },
  { caught: 0.3, dead: 0 },
  { caught: 0, dead: 0.02 },
  { caught: 0, dead: 0.5 },
];

/** How many of a story's beats have come. */
export const beatsOf = ({ world }: State, { country }: Saga) =>
  1 +
  BEATS.findLastIndex(
    ({ caught, dead }) =>
      caughtShareIn(world, country) >= caught && deadShareIn(world, country) >= dead,
  );

const SEEN_IN = 0.2;

/** The gravest symptom that people in a country really have. */
export function symptomIn(state: State, country: number): string | undefined {
  const edition = editionOf(state);
  return (
    symptomsIn(edition, state.mutations.owned)
      // Classic has no variants, and every case has every symptom.
      .filter(
        (symptom) =>
          state.variants.lineage.length === 0 || shareShowing(state, symptom, country) >= SEEN_IN,
      )
      .sort((a, b) => edition.trait[b].tier - edition.trait[a].tier)
      .at(0)
  );
}
