import type { Dice, Random } from '../../../engine/dice';
import { LAST_DAY, REPORTS, VACCINE, VARIANTS } from '../data/balance';
import { termsOf } from '../data/editions';
import { withDilemmas } from './dilemmas';
import { hasCarrierOut, isSafe, withDuelDay } from './duel/month';
import { isDuel } from './duel/rounds';
import { altered } from './model/altered';
import { binomial } from './model/chance';
import { reportedFrame, trueFrame } from './model/charts';
import { advance } from './model/day';

import { copyOf, passMixedDay } from './model/illness';
import { newsAfter } from './model/newsroom';
import { COUNT, total } from './model/places';
import { protectedShare } from './model/vaccine';
import { headcount, type Ending, type People, type State } from './state';
import { withMilestones } from './story/acts';
import { withCrises } from './story/crises';
import { withMutations } from './story/mutations';
import { hasStory } from './story/plot';
import { hidingIn, withTempersShown } from './story/tempers';

function endingOf(state: State): Ending | null {
  const { day, difficulty, agency, truth } = state;
  if (isDuel(state) && isSafe(state)) return null;
  const { difficulties, allClearDays, lastDay } = termsOf(agency);
  if (total(truth.people.dead) > difficulties[difficulty].deaths) return 'deaths';
  if (agency.trust === 0) return 'distrust';
  if (truth.quietDays >= allClearDays && !(isDuel(state) && hasCarrierOut(state)))
    return 'contained';
  if (protectedShare(agency) >= VACCINE.goal) return 'protected';
  return day >= lastDay ? 'time' : null;
}

function variantsAfter({ day, truth }: State, { onsets }: People, random: Random) {
  const { variants, disease } = truth;
  const chance = (disease.mutability * total(onsets)) / VARIANTS.infections;
  // Each is harder to come by than the last, or they would all come at the first peak.
  const arises = random.chance(chance / (1 + 3 * variants.length));
  return arises && variants.length < VARIANTS.most
    ? [...variants, { day: day + 1, country: random.weighted([...onsets]) }]
    : variants;
}

/** An outbreak that is small because it is young is not yet over. */
const LAST_CASES_SHARE = 0.02;

function isQuiet({ agency }: State, { exposed, infectious, caught }: People) {
  const few = Math.min(termsOf(agency).lastCases, LAST_CASES_SHARE * total(caught));
  return total(exposed) + total(infectious) <= few;
}

function textbookDay(state: State, dice: Dice): State {
  const { origin, truth } = state;
  const { disease } = truth;
  const people = copyOf(truth.people);
  const draw = binomial(dice('spread'));
  passMixedDay(people, origin, headcount(people, origin), disease, disease.r0, draw);
  return altered(state, { day: state.day + 1, truth: altered(truth, { people }) });
}

export function tick(state: State, dice: Dice): State {
  if (state.mode === 'textbook') return textbookDay(state, dice);
  const { truth } = state;
  const { disease, variants } = truth;
  const people = copyOf(truth.people);
  const { day, agency, reports } = advance(
    {
      day: state.day,
      agency: state.agency,
      reports: state.reports,
      disease,
      variants,
      hiding: hidingIn(state),
    },
    people,
    binomial(dice('spread')),
  );
  const arrivals = truth.arrivals.slice();
  for (let country = 0; country < COUNT; country++)
    if (arrivals[country] < 0 && people.caught[country] > 0) arrivals[country] = day;
  const isCharted = day % REPORTS.daysPerFrame === 0 && day <= LAST_DAY;
  const next: State = altered(state, {
    day,
    agency,
    reports,
    charts: isCharted ? [...state.charts, reportedFrame(reports)] : state.charts,
    truth: altered(truth, {
      people,
      arrivals,
      variants: variantsAfter(state, people, dice('variant')),
      quietDays: isQuiet(state, people) ? truth.quietDays + 1 : 0,
      charts: isCharted ? [...truth.charts, trueFrame(people)] : truth.charts,
    }),
  });
  next.news = newsAfter(state, next);
  if (!hasStory(next)) return withEnding(withDilemmas(next, dice));
  const told = withCrises(withTempersShown(withMilestones(withMutations(next))));
  return withEnding(isDuel(told) ? withDuelDay(told) : told);
}

export const withEnding = (state: State): State =>
  state.mode === 'game' ? altered(state, { ending: endingOf(state) }) : state;
