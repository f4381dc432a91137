import { COUNTRIES } from '../../../world/countries';
import { editionOf } from '../data/editions';
import type { PlayId } from '../data/mechanics';
import type { Aim } from '../rules/aim';
import { conditionsOf } from '../rules/model/conditions';
import { goalOf } from '../rules/model/ending';
import { bunkerIn, siegePace, workingLabs } from '../rules/model/labs';
import { daysToArrive, daysToFill } from '../rules/model/outlook';
import { profileOf } from '../rules/model/profile';
import { bestBy, rankedBy } from '../rules/model/ranking';
import { daysToCure } from '../rules/model/research';
import { calendarOf } from '../rules/model/response';
import { countriesWhere, healthyIn, totalsOf } from '../rules/model/totals';
import { buyableTraits, sellableTraits } from '../rules/model/traitGraph';
import { suggestedAims, worthOf } from '../rules/plays';
import { playsOf, whyNotPlay } from '../rules/plays/terms';
import type { Command } from '../rules/setup';
import type { State } from '../rules/state';
import { refundFor } from '../rules/trade';
import type { Strategy } from './habits';
import { buy, caughtShare, CURE_SETBACKS, having, isLethal, nextOn, shed, shop } from './habits';
import {
  bestAdaptation,
  bestKillers,
  costOf,
  daysToSpread,
  killingRate,
  settled,
  symptomPaths,
  wouldBurnOut,
} from './judgement';
import type { Orders } from './orders';
import type { Temperament } from './temperaments';

const SETBACKS = ['encryption', 'overclock', 'firmware', ...CURE_SETBACKS];
const DAMPERS = ['damper-1', 'damper-2'];
const SPORES = ['spores-1', 'spores-2', 'spores-3'];
/** Days between fresh looks at what to buy and where to play. */
const THINKS_EVERY = 4;
const LAST_MINUTE_DAYS = 12;
const MOST_EARLY_DRIFT = 6;
/** A bunker this many days from falling by itself is left alone. */
const SHORT_SIEGE_DAYS = 8;

/** A bot that reads the world. Each part gives a command, or leaves the turn to the next. */
export function strategist(mind: Temperament, { avoid }: Orders): Strategy {
  let basket: string[] = [];
  let lastThought = -Infinity;
  const allowed = (ids: string[]) => ids.filter((id) => !avoid.includes(id));
  const isKilling = (state: State) => profileOf(state).lethality > 2 * MOST_EARLY_DRIFT;
  const holdouts = ({ world }: State) =>
    countriesWhere((country) => world.infected[country] === 0 && healthyIn(world, country) > 0)
      .length;

  function play(state: State, id: PlayId, isWorthIt: (aim: Aim) => boolean): Command | undefined {
    if (avoid.includes(id) || whyNotPlay(state, id)) return;
    const aim = suggestedAims(state, id).find(isWorthIt);
    return aim && { type: id, country: COUNTRIES[aim.country].id };
  }

  function adapt(state: State): Command | undefined {
    const adaptation =
      state.adaptations.offer.length > 0 && bestAdaptation(state, mind.arrivalWeight);
    return adaptation ? { type: 'adapt', adaptation } : undefined;
  }

  /** Once everyone has it, the ways of spreading are worth only what they sell for. */
  function sellUp(state: State, needed: number): Command | undefined {
    if (!mind.sellsUp || state.disease.dna >= needed || totalsOf(state.world).caughtShare < 0.98)
      return;
    if (daysToSpread(state, mind.arrivalWeight) > 3) return;
    const spare = sellableTraits(state).filter((id) => {
      const { branch, effects } = editionOf(state).trait[id];
      return (
        branch !== 'symptom' &&
        !effects.complexity &&
        !effects.drugProof &&
        !effects.deaths &&
        !effects.drift
      );
    });
    const trait = bestBy(spare, (id) => refundFor(state, id));
    return trait ? { type: 'devolve', trait } : undefined;
  }

  function holdOffCure(state: State) {
    const { progress } = state.cure;
    if (progress < 50 || daysToCure(conditionsOf(state), progress) > LAST_MINUTE_DAYS) return;
    const trait = nextOn(state, allowed(SETBACKS));
    return trait ? (buy(state, trait) ?? sellUp(state, costOf(state, [trait]))) : undefined;
  }

  function sendCarrier(state: State) {
    const reached = state.world.arrivals.length;
    if (reached < mind.hubsUntil) return play(state, 'carrier', ({ odds }) => odds > 0.6);
    if (reached < mind.holdoutsFrom || holdouts(state) === 0) return;
    const isSlow = ({ country }: Aim) => daysToArrive(conditionsOf(state), country) > 20;
    return (
      (holdouts(state) > 4 ? shop(state, allowed(SPORES)) : undefined) ??
      play(state, 'carrier', isSlow)
    );
  }

  function sabotage(state: State) {
    const at = conditionsOf(state);
    if (!state.labs.bunkers)
      return state.cure.progress > 15
        ? play(state, 'sabotage', (aim) => worthOf(state, aim) > mind.sabotageWorth)
        : undefined;
    const lasts = (country: number) =>
      (bunkerIn(state, country)?.strength ?? 0) / siegePace(at, country) > SHORT_SIEGE_DAYS;
    if (!workingLabs(at).some(lasts)) return;
    return (
      play(state, 'sabotage', ({ country }) => lasts(country)) ??
      sellUp(state, playsOf(state).sabotage.cost)
    );
  }

  function helpLaggards(state: State) {
    const at = conditionsOf(state);
    const isLate = state.world.arrivals.length >= mind.holdoutsFrom;
    const isLagging = ({ country, odds }: Aim) => {
      const others = rankedBy([...COUNTRIES.keys()], (other) => daysToFill(at, other));
      const days = daysToFill(at, country);
      return (
        odds > 0.5 &&
        days > mind.gatheringDays &&
        days > 1.15 * daysToFill(at, others[3] ?? country)
      );
    };
    return (
      play(state, 'rumour', (aim) => worthOf(state, aim) > mind.rumourWorth) ??
      (isLate ? play(state, 'gathering', isLagging) : undefined)
    );
  }

  function keepMild(state: State) {
    if (state.disease.drift > MOST_EARLY_DRIFT && !isKilling(state))
      return shop(state, allowed(DAMPERS));
    if (isKilling(state) || caughtShare(state) > mind.strikeAt || refundFor(state, '') < 0) return;
    const isTooLoud = profileOf(state).severity > mind.severity + (mind.isLoud ? 8 : 0);
    return shed(state, (id) => isLethal(state, id) || (isTooLoud && !state.cure.start));
  }

  function planKill(state: State): string[] | undefined {
    const isTime = caughtShare(state) >= mind.strikeAt && holdouts(state) <= mind.strikeHoldouts;
    if (goalOf(state.world).type !== 'kill' || !(isTime || isKilling(state))) return;
    if (killingRate(state) >= mind.deadlyEnough) return [];
    const killers = bestKillers(state, avoid);
    if (wouldBurnOut(state, killers, mind.leadDays, mind.safeRatio)) return;
    const price = costOf(state, killers) + (isKilling(state) ? mind.reserve : 0);
    return price <= state.disease.dna ? killers : [];
  }

  function planNoise(state: State): string[] | undefined {
    const { severity } = profileOf(state);
    if (!mind.isLoud || severity >= mind.severity || state.world.arrivals.length < 3) return;
    const harmless = symptomPaths(state, avoid).filter(
      (path) => !path.some((id) => isLethal(state, id)),
    );
    const noise = (path: string[]) => {
      const louder = profileOf(having(state, path));
      return louder.severity - severity + louder.infectivity - profileOf(state).infectivity;
    };
    return bestBy(harmless, (path) => noise(path) / costOf(state, path));
  }

  /** The trait that saves most days for its price, counting a slower cure as days saved. */
  function planSpread(state: State): string[] {
    const { trait } = editionOf(state);
    // A campaign that has been announced is as good as begun.
    const soon = settled({
      ...state,
      events: {
        ...state.events,
        active: calendarOf(state).filter(({ id }) => editionOf(state).event[id].campaign),
      },
    });
    const now = daysToSpread(soon, mind.arrivalWeight);
    const worth = (id: string) => {
      const delay = state.cure.start
        ? 1.5 * (100 - state.cure.progress) * (trait[id].effects.complexity ?? 0)
        : 0;
      return (
        (now - daysToSpread(having(soon, [id]), mind.arrivalWeight) + delay) / trait[id].cost -
        mind.thrift
      );
    };
    const best = bestBy(
      allowed(buyableTraits(state)).filter((id) => trait[id].branch !== 'symptom'),
      worth,
    );
    const savings =
      caughtShare(state) > mind.saveFrom && !isKilling(state) && goalOf(state.world).type === 'kill'
        ? mind.savings
        : 0;
    return best && (savings === 0 || trait[best].cost + savings <= state.disease.dna) ? [best] : [];
  }

  function think(state: State): Command | undefined {
    const urgent = sendCarrier(state) ?? keepMild(state);
    if (urgent) return urgent;
    const killers = planKill(state);
    basket = killers?.length ? killers : [];
    const command = basket.length > 0 ? undefined : (sabotage(state) ?? helpLaggards(state));
    if (command) return command;
    if (killers?.length === 0 && killingRate(state) < mind.deadlyEnough)
      return sellUp(state, Infinity);
    if (basket.length === 0) basket = planNoise(state) ?? planSpread(state);
    return buy(state, basket.shift());
  }

  return (state) => {
    const reflex = adapt(state) ?? buy(state, basket.shift()) ?? holdOffCure(state);
    if (reflex) return reflex;
    basket = [];
    if (state.world.day - lastThought < THINKS_EVERY) return;
    const command = think(state);
    if (!command) lastThought = state.world.day;
    return command;
  };
}
