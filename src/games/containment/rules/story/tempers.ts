import { termsOf } from '../../data/editions';
import { GOVERNMENTS, type Temper } from '../../data/story';
import type { State } from '../state';
import { actOf, dayOf } from './acts';
import { withNews, withPlot, type Storied } from './plot';

const daysHeld = (state: State) => state.day - (dayOf(state, 'hold') ?? Infinity);

/** Each shows when it first matters. Only the secretive acts before then. */
const SHOWS: Record<Temper, (state: State, country: number) => boolean> = {
  secretive: ({ day, agency, truth: { people } }, country) =>
    people.dead[country] >= GOVERNMENTS.undeniableDeaths ||
    (people.infectious[country] > 0 &&
      agency.teams.some(({ to, arrives }) => to === country && arrives <= day)),
  defiant: (state, country) =>
    daysHeld(state) >= GOVERNMENTS.defiesAfter && state.reports.alert[country] > 0,
  miserly: (state) => daysHeld(state) >= GOVERNMENTS.withholdsAfter,
  hoarding: (state) => actOf(state) === 'race',
};

export const hidingIn = ({ truth }: State) =>
  truth.plot?.tempers.find(({ temper }) => temper === 'secretive')?.country;

export function withTempersShown(state: Storied): Storied {
  const { day, agency } = state;
  const { tempers } = state.truth.plot;
  const shown = tempers.find(({ temper, country }) => SHOWS[temper](state, country));
  if (!shown) return state;
  const governments = [...agency.governments, { ...shown, yieldsUntil: null }];
  return withNews(
    withPlot(
      { ...state, agency: { ...agency, governments } },
      { tempers: tempers.filter((it) => it !== shown) },
    ),
    { day, type: 'temper', ...shown },
  );
}

/** Spends influence, so that a government gives way for a time. */
export function lean(state: State, country: number) {
  const { day, agency } = state;
  const government = agency.governments.find((it) => it.country === country);
  if (government?.yieldsUntil !== null) return { refused: { type: 'willing' as const, country } };
  if (agency.influence < 1) return { refused: { type: 'noInfluence' as const } };
  const yielding = { ...government, yieldsUntil: day + termsOf(agency).yieldDays };
  const governments = agency.governments.map((it) => (it === government ? yielding : it));
  const news = { day, type: 'yielded' as const, country, temper: government.temper };
  return {
    state: {
      ...state,
      agency: { ...agency, governments, influence: agency.influence - 1 },
      news: [...state.news, news],
    },
  };
}
