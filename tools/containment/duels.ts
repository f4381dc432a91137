import type { Bot } from '../../src/engine/bot';
import { randomFrom, type Random } from '../../src/engine/dice';
import { range } from '../../src/engine/numbers';
import { inBothSeats, turnOf, withTurns, type Turn } from '../../src/games/containment/bots/duel';
import { KIND_IDS } from '../../src/games/containment/data/diseases';
import { DNA, MOVES, otherSeat, TRAITS, type Seat } from '../../src/games/containment/data/duel';
import { termsOf } from '../../src/games/containment/data/editions';
import { linkTo } from '../../src/games/containment/duelLinks';
import { winnerOf } from '../../src/games/containment/rules';
import type { GameRun } from '../../src/games/containment/rules/aftermath';
import { commandOf } from '../../src/games/containment/rules/duel/commands';
import { roundsPlayed } from '../../src/games/containment/rules/duel/rounds';
import type { Command } from '../../src/games/containment/rules/setup';
import type { State } from '../../src/games/containment/rules/state';
import { openOffer } from '../../src/games/containment/rules/story/acts';
import { indexOfCountry } from '../../src/world/countries';
import { atLeast, atMost, within, type Figure } from '../bench/figure';
import { play, shareOf } from './play';

const duelsOf = (seeds: string[], bot: Bot<State, Command>) =>
  seeds.map((seed) => play(seed, { duel: true, against: 'link' }, bot));
const wins = (duels: GameRun[], seat: Seat) =>
  shareOf(duels, ({ state }) => winnerOf(state) === seat);

export function measureDuels(seeds: string[]): Figure[] {
  const [hard, normal] = (['hard', 'normal'] as const).map((level) =>
    duelsOf(seeds, inBothSeats({ agency: level, disease: level })),
  );
  const lasting = (duels: GameRun[]) => shareOf(duels, ({ state }) => roundsPlayed(state) >= 8);
  return [
    within('The agency wins, with hard in both seats', wins(hard, 'agency'), 40, 60, '%'),
    atLeast(
      'A hard agency beats an easy disease',
      wins(duelsOf(seeds, inBothSeats({ agency: 'hard', disease: 'easy' })), 'agency'),
      75,
      '%',
    ),
    atLeast(
      'A hard disease beats an easy agency',
      wins(duelsOf(seeds, inBothSeats({ agency: 'easy', disease: 'hard' })), 'disease'),
      75,
      '%',
    ),
    atLeast('Duels between hard seats last eight rounds', lasting(hard), 60, '%'),
    atLeast('and between normal ones', lasting(normal), 60, '%'),
    atMost(
      'The longest of their last links',
      Math.max(...hard.map((run) => linkTo(run)?.length ?? Infinity)),
      4000,
      'characters',
    ),
  ];
}

const TARGETS = [
  'CHN',
  'IND',
  'USA',
  'IDN',
  'PAK',
  'BRA',
  'NGA',
  'BGD',
  'RUS',
  'JPN',
  'MEX',
  'ETH',
];

/** The same design, and the same moves in every round as far as they can be made. */
function fixedDisease(random: Random): Turn {
  const design: Command = {
    type: 'design',
    origin: random.pick(TARGETS),
    kind: random.pick(KIND_IDS),
  };
  const moves = random
    .shuffle(TARGETS)
    .slice(0, DNA.mostMoves)
    .map((id) =>
      commandOf({
        type: random.pick(MOVES),
        country: indexOfCountry(id),
        trait: random.pick(TRAITS),
        isBluff: random.chance(0.3),
      }),
    );
  return () => [({ duel }) => (duel.isDesigned ? moves : [design])];
}

/** One policy, funding and post for each team, for good, and the first capability of each offer. */
function fixedAgency(random: Random): Turn {
  const { measures, tiers, difficulties } = termsOf({ edition: 2, isInDuel: true });
  const strength = (order: string) => (order === 'travel' ? random.below(4) : 1 + random.below(3));
  const opening: Command[] = [
    ...tiers.map((above): Command => ({
      type: 'rule',
      above,
      levels: Object.fromEntries(measures.map((it) => [it, strength(it)])),
    })),
    ...range(difficulties.normal.teams).map((team): Command => ({
      type: 'send',
      team,
      to: random.pick(TARGETS),
    })),
    { type: 'fund', level: 1 + random.below(3) },
  ];
  return () => [
    (state) => {
      const capability = openOffer(state)?.offer[0];
      return state.day === 0 ? opening : capability ? [{ type: 'choose', capability }] : [];
    },
  ];
}

const FIXED = { agency: fixedAgency, disease: fixedDisease };
/** Each heat keeps so many plans, after so many seeds that the final measure does not use. */
const HEATS = [
  { seeds: 6, kept: 12 },
  { seeds: 30, kept: 1 },
];
const PLANS = 80;

export const measureFixedPlans = (seeds: string[]): Figure[] =>
  (['agency', 'disease'] as const).map((seat) => {
    const other = otherSeat(seat);
    const winsOf = (plan: Turn, on: string[]) =>
      wins(duelsOf(on, withTurns({ [seat]: plan, [other]: turnOf(other, 'hard') })), seat);
    const [best] = HEATS.reduce(
      (plans, { seeds: count, kept }) =>
        plans
          .map((plan) => ({
            plan,
            merit: winsOf(
              plan,
              range(count).map((at) => `heat-${count}-${at}`),
            ),
          }))
          .sort((a, b) => b.merit - a.merit)
          .slice(0, kept)
          .map(({ plan }) => plan),
      range(PLANS).map((at) => FIXED[seat](randomFrom(`plan-${at}`))),
    );
    return atMost(`The best fixed plan for the ${seat} beats hard`, winsOf(best, seeds), 25, '%');
  });
