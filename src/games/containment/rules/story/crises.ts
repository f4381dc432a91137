import { CRISES, CRISIS_IDS, SEQUELS, WAYS_OUT } from '../../data/crises';
import type { CrisisId, CrisisKind, WayOut } from '../../data/crises';
import { ROUNDS } from '../../data/duel';
import { termsOf } from '../../data/editions';
import { CARRIERS_REACH, type Choice, type Effect } from '../../data/effects';
import { CRISIS_DAYS } from '../../data/story';
import { roundsPlayed } from '../duel/rounds';
import { rollFor, shortfallFor, withEffect } from '../model/effects';
import { withCases } from '../model/illness';
import { busiestPartners } from '../model/travel';
import { stageOf } from '../model/vaccine';
import type { Crisis, State } from '../state';
import { sentToWork, withTeam } from '../teams';
import { actOf } from './acts';
import { diceOn, hasStory, within, withNews, withPlot, type Storied } from './plot';
import { oddsOfPlaces } from './situations';

export const kindOf = (id: CrisisId): CrisisKind => CRISES[id];

/** Those that stand on the map. */
export const openCrises = ({ crises }: Pick<State, 'crises'>) =>
  crises.filter(({ way }) => way === null);

/** Those that no team is on its way to. */
export const unanswered = (state: Pick<State, 'crises'>) =>
  openCrises(state).filter(({ team }) => team === null);

export function choiceOf(id: CrisisId, way: WayOut): Choice {
  const kind = kindOf(id);
  return way === 'other' ? kind.other : { sure: kind[way] };
}

const hasHad = ({ crises }: State, wanted: CrisisId) => crises.some(({ id }) => id === wanted);

function open(state: Storied, id: CrisisId, country: number): Storied {
  if (hasHad(state, id)) return state;
  const { day } = state;
  // In a duel nobody can answer until the round's end.
  const from = state.duel ? roundsPlayed(state) * ROUNDS.days : day;
  const due = from + within(diceOn(state.truth.plot, day)(`due ${id}`), CRISIS_DAYS.toAnswer);
  return withNews(
    { ...state, crises: [...state.crises, { id, country, day, due, team: null, way: null }] },
    { day, type: 'crisis', crisis: id, country },
  );
}

const isAboutResearch = (id: CrisisId) => WAYS_OUT.some((way) => choiceOf(id, way).sure?.work);

/** Opens one that has not come before, of those that the state of some country calls for. */
function deal(state: Storied): Storied {
  const dice = diceOn(state.truth.plot, state.day);
  const taken = openCrises(state).map(({ country }) => country);
  for (const id of dice('crisis').shuffle(CRISIS_IDS)) {
    const { where, acts } = kindOf(id);
    if (!where || !acts?.includes(actOf(state)) || hasHad(state, id)) continue;
    if (isAboutResearch(id) && stageOf(state.agency) > 1) continue;
    const odds = oddsOfPlaces(state, where).map((it, country) =>
      taken.includes(country) ? 0 : it,
    );
    const country = dice('place').weighted(odds);
    if (country >= 0) return open(state, id, country);
  }
  return state;
}

function befall(state: Storied, effect: Effect, place: number): Storied {
  const agency = withEffect(state.agency, state.day, effect, place);
  if (!effect.carriers) return { ...state, agency };
  const people = withCases(
    state.truth.people,
    busiestPartners(place, CARRIERS_REACH),
    effect.carriers,
  );
  return { ...state, agency, truth: { ...state.truth, people } };
}

function end(state: Storied, { id, country, day: opened }: Crisis, way: WayOut): Storied {
  const { day, truth } = state;
  // By the day that it opened, so that waiting does not roll again.
  const dice = diceOn(truth.plot, opened);
  const { wentBadly, effects } = rollFor(choiceOf(id, way), dice(`risk ${id}`));
  const sequel = SEQUELS[id]?.[way];
  const coming = sequel
    ? [{ id: sequel, country, day: day + within(dice(sequel), CRISIS_DAYS.toSequel) }]
    : [];
  const ended = withPlot(
    { ...state, crises: state.crises.map((it) => (it.id === id ? { ...it, way } : it)) },
    { sequels: [...truth.plot.sequels, ...coming] },
  );
  return withNews(
    effects.reduce((before, effect) => befall(before, effect, country), ended),
    { day, type: 'settled', crisis: id, country, way, wentBadly },
  );
}

/** Ends a crisis if its team has arrived or its time is up. */
function follow(state: Storied, crisis: Crisis): Storied {
  const { day, agency } = state;
  if (crisis.team === null) return day >= crisis.due ? end(state, crisis, 'lapse') : state;
  const team = agency.teams[crisis.team];
  if (team.arrives > day) return state;
  const { skill } = kindOf(crisis.id);
  const { leavesStaff, influenceForTalks } = termsOf(agency);
  const practised = {
    ...withTeam(agency, crisis.team, {
      ...team,
      met: { ...team.met, [skill]: team.met[skill] + 1 },
    }),
    staffed: leavesStaff ? [...agency.staffed, crisis.country] : agency.staffed,
    influence: agency.influence + (skill === 'talks' ? influenceForTalks : 0),
  };
  return end({ ...state, agency: practised }, crisis, 'team');
}

/** A day of crises: old ones end, and new ones open. */
export function withCrises(before: Storied): Storied {
  const { day } = before;
  const { sequels, crisisDays } = before.truth.plot;
  const state = sequels
    .filter((sequel) => sequel.day === day)
    .reduce(
      (it, { id, country }) => open(it, id, country),
      openCrises(before).reduce(follow, before),
    );
  return crisisDays.includes(day) ? deal(state) : state;
}

const NO_CRISIS = { refused: { type: 'noCrisis' as const } };

/** Gives a crisis its other answer. */
export function settle(state: State, id: CrisisId) {
  const crisis = unanswered(state).find((it) => it.id === id);
  if (!crisis || !hasStory(state)) return NO_CRISIS;
  const refused = shortfallFor(state.agency, kindOf(id).other);
  return refused ? { refused } : { state: end(state, crisis, 'other') };
}

/** Commits a team to the crisis in a country. */
export function meet(state: State, index: number, country: number, id: CrisisId) {
  const crisis = unanswered(state).find((it) => it.id === id && it.country === country);
  if (!crisis || !hasStory(state)) return NO_CRISIS;
  const team = sentToWork(state, state.agency.teams[index], country, kindOf(id).skill);
  if (team.arrives > crisis.due) return { refused: { type: 'tooFar' as const } };
  const awaited = { ...crisis, team: index };
  const crises = state.crises.map((it) => (it === crisis ? awaited : it));
  return {
    state: follow({ ...state, crises, agency: withTeam(state.agency, index, team) }, awaited),
  };
}

/** The same game with no crisis to come but these, for playing it in another way. */
export const withOnlyCrises = (state: State, crises: Crisis[]): State =>
  hasStory(state)
    ? withPlot(state, {
        crisisDays: [],
        sequels: crises.map(({ id, country, day }) => ({ id, country, day })),
      })
    : state;
