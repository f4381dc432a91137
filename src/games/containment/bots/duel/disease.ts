import type { Random } from '../../../../engine/dice';
import { sum } from '../../../../engine/numbers';
import { COUNTRIES, COUNTRY_IDS } from '../../../../world/countries';
import { KIND_IDS } from '../../data/diseases';
import { DNA, MOVES, TRAITS, type MoveType, type Strength, type Trait } from '../../data/duel';
import { commandOf } from '../../rules/duel/commands';
import { costOf, effectOf, withMove, type Wish } from '../../rules/duel/moves';
import { roundOf } from '../../rules/duel/rounds';
import type { DiseaseView } from '../../rules/duel/view';
import { POPULATION } from '../../rules/model/places';
import type { Command } from '../../rules/setup';

const BIG = [...COUNTRIES.keys()].filter((country) => POPULATION[country] >= 30e6);
/** Crowded, well connected and short of doctors. */
const GOOD_ORIGINS = ['IND', 'NGA', 'CHN', 'PAK'];

function bestTrait({ disease, rival, day }: DiseaseView): Trait {
  const { infected, protected: cover } = rival.sight;
  if (sum(infected) > 20e6) return 'harm';
  if (day >= 110 && cover === 0) return 'drift';
  return disease.stealth < 0.35 ? 'stealth' : 'spread';
}

/** In points of the agency's trust, roughly. */
function worthOf(view: DiseaseView, wish: Wish): number {
  const { infected, orders } = view.rival.sight;
  const { effect, cases } = effectOf({ ...wish, round: roundOf(view) }, view.rival.moves, orders);
  const all = sum(infected);
  const part = infected[wish.country] / (all + 1);
  const size = Math.sqrt(POPULATION[wish.country] / 1e9);
  const worths: Record<MoveType, number> = {
    mutate: 7 - 0.4 * roundOf(view),
    carrier: (12 * size * cases) / (cases + infected[wish.country] + all / 50),
    gathering: (effect.spread ?? 0) * (4 * size + 12 * Math.sqrt(part)),
    rumour:
      -(effect.trust ?? 0) +
      ((effect.revolt ?? 0) / 7) * orders.distancing[wish.country] * Math.sqrt(part),
  };
  return worths[wish.type];
}

/** Every move worth thinking of, the best for its price first, with so much noise in the judgement. */
function ranked(view: DiseaseView, random: Random, noise: number): Wish[] {
  const { rival } = view;
  const trait = noise > 1 ? random.pick(TRAITS) : bestTrait(view);
  return BIG.flatMap((country) =>
    MOVES.map((type) => ({
      type,
      country,
      trait: type === 'mutate' ? trait : null,
      isBluff: false,
    })),
  )
    .map((wish) => {
      const merit = worthOf(view, wish) / costOf(rival, wish.type, false);
      return {
        wish,
        merit: merit * (rival.sight.teams.includes(wish.country) ? 0.7 : 1) + noise * random.next(),
      };
    })
    .sort((a, b) => b.merit - a.merit)
    .map(({ wish }) => wish);
}

const STYLES: Record<Strength, { noise: number; real: number; bluffs: boolean }> = {
  easy: { noise: 30, real: 1, bluffs: false },
  normal: { noise: 1, real: 3, bluffs: false },
  hard: { noise: 0.3, real: 3, bluffs: true },
};

/** A round's moves. The hard one covers them with bluffs that look at least as bad. */
export function diseaseMoves(view: DiseaseView, strength: Strength, random: Random): Command[] {
  if (!view.duel.isDesigned) {
    const origin = strength === 'easy' ? COUNTRY_IDS[random.pick(BIG)] : random.pick(GOOD_ORIGINS);
    return [{ type: 'design', origin, kind: random.pick(KIND_IDS) }];
  }
  const { noise, real, bluffs } = STYLES[strength];
  const wishes: Wish[] = [];
  let { rival } = view;
  function take(candidates: Wish[], most: number) {
    for (const wish of candidates) {
      const made = wishes.length < most ? withMove(rival, roundOf(view), wish).rival : undefined;
      if (!made) continue;
      rival = made;
      wishes.push(wish);
    }
  }
  const best = ranked(view, random, noise);
  const feints = best.map((wish) => ({ ...wish, isBluff: true }));
  // The places that look best are where the teams will go, so they are often the ones to fake.
  if (bluffs) take(feints, random.below(3));
  take(best, wishes.length + real);
  if (bluffs)
    take(
      random.chance(0.5) ? feints.filter(({ type }) => type === 'mutate') : feints,
      DNA.mostMoves,
    );
  return wishes.map(commandOf);
}
