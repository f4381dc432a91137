import type { Seat } from '../../data/duel';
import { termsOf } from '../../data/editions';
import { knownOf, type Known } from '../known';
import { remembered } from '../remembered';
import type { Duel } from './rounds';

const diseasesView = remembered(
  ({ day, ending, duel, origin, difficulty, agency, truth }: Duel) => ({
    day,
    ending,
    duel,
    origin,
    mostDead: termsOf(agency).difficulties[difficulty].deaths,
    disease: truth.disease,
    rival: truth.rival,
    charts: truth.charts,
  }),
);
export type DiseaseView = ReturnType<typeof diseasesView>;

interface Views {
  agency: Known;
  disease: DiseaseView;
}

/** All that a seat may see. Screens and bots read nothing else until the duel is over. */
export const viewOf = <Of extends Seat>(state: Duel, seat: Of) =>
  (seat === 'agency' ? knownOf(state) : diseasesView(state)) as Views[Of];
