import { DNA, EFFECTS, type MoveType, type Trait } from '../../data/duel';
import type { Disease } from '../../data/diseases';
import { termsOf } from '../../data/editions';
import type { Effect } from '../../data/effects';
import { power } from '../model/chance';
import { withEffect } from '../model/effects';
import { withCases } from '../model/illness';
import { levelsOf } from '../model/orders';
import { POPULATION } from '../model/places';
import { landingOf, roundOf, withRival, type Duel } from './rounds';
import type { Move, Rival } from './schema';

export type Wish = Pick<Move, 'type' | 'country' | 'trait' | 'isBluff'>;
type Orders = Rival['sight']['orders'];

export function costOf({ moves }: Pick<Rival, 'moves'>, type: MoveType, isBluff: boolean): number {
  if (isBluff) return 0;
  const mutations = moves.filter(
    (it) => it.type === 'mutate' && !it.isBluff && it.outcome !== 'stopped',
  );
  return DNA.costs[type] + (type === 'mutate' ? DNA.dearer * mutations.length : 0);
}

/** The disease's secrets with one more move in this round, or why it cannot be made. */
export function withMove(rival: Rival, round: number, wish: Wish) {
  const { type, country, isBluff } = wish;
  const made = rival.moves.filter((move) => move.round === round);
  const cost = costOf(rival, type, isBluff);
  if (made.some((move) => move.country === country))
    return { refused: { type: 'oneMoveThere' as const } };
  if (made.length >= DNA.mostMoves) return { refused: { type: 'enoughMoves' as const } };
  if ((type === 'mutate' || type === 'gathering') && rival.sight.infected[country] === 0)
    return { refused: { type: 'noCases' as const } };
  if (cost > rival.dna) return { refused: { type: 'noDna' as const, cost } };
  const move = { ...wish, round, cost, outcome: null };
  return { rival: { ...rival, dna: rival.dna - cost, moves: [...rival.moves, move] } };
}

type Past = Pick<Move, 'type' | 'country' | 'outcome'>[];

/** The share of its power that a move keeps, after those like it that the country has seen. */
export const freshnessOf = ({ type, country }: Pick<Wish, 'type' | 'country'>, past: Past) =>
  type === 'mutate'
    ? 1
    : power(
        EFFECTS.repeated,
        past.filter(
          (it) =>
            it.type === type &&
            it.country === country &&
            (it.outcome === 'landed' || it.outcome === 'stopped'),
        ).length,
      );

/** What a move would do under these orders, if no team is there. */
export function effectOf(
  move: Omit<Wish, 'isBluff'> & { round: number },
  past: Past,
  orders: Orders,
) {
  const { type, country, trait, round } = move;
  const distancing = orders.distancing[country];
  const fresh = freshnessOf(move, past);
  const reach = Math.min(1, Math.sqrt(POPULATION[country] / EFFECTS.rumourPeople));
  const effects: Record<MoveType, Effect> = {
    mutate: trait === 'drift' ? { work: -EFFECTS.drift } : {},
    carrier: {},
    gathering: { spread: fresh * EFFECTS.gathering[distancing] },
    rumour: {
      trust: -Math.ceil(fresh * reach * EFFECTS.rumour[distancing]),
      revolt: Math.ceil(fresh * EFFECTS.revoltDays),
    },
  };
  const left = termsOf({ edition: 2 }).travelLeft[orders.travel[country]];
  return {
    effect: effects[type],
    cases: type === 'carrier' ? Math.round(fresh * EFFECTS.carrier * round * left) : 0,
  };
}

const MOST = { r0: 30, stealth: 0.9, fatality: 0.5 };

export const mutated = (disease: Disease, trait: Trait | null): Disease => ({
  ...disease,
  ...(trait === 'spread' && { r0: Math.min(MOST.r0, disease.r0 * EFFECTS.spread) }),
  ...(trait === 'stealth' && {
    stealth: Math.min(MOST.stealth, disease.stealth + EFFECTS.stealth),
  }),
  ...(trait === 'harm' && { fatality: Math.min(MOST.fatality, disease.fatality * EFFECTS.harm) }),
});

function land(state: Duel, move: Move): Duel {
  const { day, agency, reports, truth } = state;
  const isGuarded = agency.teams.some(({ to, arrives }) => to === move.country && arrives <= day);
  const outcome = move.isBluff ? 'nothing' : isGuarded ? 'stopped' : 'landed';
  const marked = withRival(state, {
    moves: truth.rival.moves.map((it) => (it === move ? { ...it, outcome } : it)),
    dna: truth.rival.dna + (outcome === 'stopped' ? Math.floor(DNA.refund * move.cost) : 0),
  });
  if (outcome !== 'landed') return marked;
  const { effect, cases } = effectOf(move, truth.rival.moves, levelsOf(agency, reports));
  return {
    ...marked,
    agency: withEffect(agency, day, effect, move.country),
    truth: {
      ...marked.truth,
      disease: mutated(truth.disease, move.trait),
      people: withCases(truth.people, [move.country], cases),
    },
  };
}

export const withLandings = (state: Duel) =>
  state.truth.rival.moves.filter((move) => landingOf(move) === state.day).reduce(land, state);

/** What the agency can tell of the moves of earlier rounds. They are sorted, so that their order tells nothing. */
export const cluesOf = (day: number, rival: Rival | null) =>
  (rival?.moves ?? [])
    .filter(({ round }) => round < roundOf({ day }))
    .map(({ round, type, country, trait, outcome }) => ({
      round,
      type,
      country,
      outcome,
      trait: outcome === 'landed' || outcome === 'stopped' ? trait : null,
    }))
    .sort((a, b) => a.round - b.round || a.country - b.country);
export type Clue = ReturnType<typeof cluesOf>[number];
