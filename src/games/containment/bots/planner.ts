import { sum } from '../../../engine/numbers';
import { COUNTRY_IDS } from '../../../world/countries';
import { termsOf } from '../data/editions';
import { THRESHOLDS } from '../data/orders';
import { shortCutOf } from '../rules/apply';
import { impliedIn } from '../rules/estimate';
import type { Known } from '../rules/known';
import { POPULATION } from '../rules/model/places';
import { stageOf } from '../rules/model/vaccine';
import type { Command } from '../rules/setup';
import type { Government } from '../rules/state';
import { openOffer } from '../rules/story/acts';
import { isBusy } from '../rules/teams';
import { chooseRules } from './stance';
import { expectedWorth, worthOfCapability } from './worth';

/** Free teams go where there are the most cases that they can cope with, and stay while of use. */
export function postings(known: Known): Command[] {
  const { agency, reports, day } = known;
  const { teamLoad } = termsOf(agency);
  const use = (country: number) =>
    Math.min(impliedIn(known, country), teamLoad) * Math.sqrt(POPULATION[country]);
  const wanted = [...reports.alert.keys()]
    .filter(
      (country) => reports.alert[country] > 0 && !agency.teams.some(({ to }) => to === country),
    )
    .sort((a, b) => use(b) - use(a));
  return agency.teams.flatMap((it, team): Command[] => {
    if (wanted.length === 0 || isBusy(it, day)) return [];
    if (it.to !== null && 3 * use(it.to) >= use(wanted[0])) return [];
    const [next] = wanted.splice(0, 1);
    return [{ type: 'send', team, to: COUNTRY_IDS[next] }];
  });
}

export function vaccineMoves(known: Known): Command[] {
  const { agency, reports, difficulty } = known;
  const commands: Command[] = [];
  const level = agency.funds > (agency.vaccine.funding === 3 ? 100 : 400) ? 3 : 2;
  if (level !== agency.vaccine.funding) commands.push({ type: 'fund', level });
  const shortCut = shortCutOf(agency);
  if (shortCut && agency.trust > 25 && expectedWorth(known, shortCut) > 0)
    commands.push({ type: 'rush' });
  const { difficulties, fairness } = termsOf(agency);
  const isDeadly = sum(reports.deathRate) * 400 > difficulties[difficulty].deaths;
  const first = isDeadly ? 'frail' : fairness > 0 && agency.trust < 30 ? 'equal' : 'hotspots';
  if (stageOf(agency) === 3 && agency.vaccine.first !== first && agency.vaccine.first !== 'frail')
    commands.push({ type: 'prioritise', first });
  return commands;
}

export function ruleChanges(known: Known): Command[] {
  const { measures } = termsOf(known.agency);
  return chooseRules(known).flatMap((rule, tier): Command[] => {
    const changed = measures.filter((order) => rule[order] !== known.agency.rules[tier][order]);
    const levels = Object.fromEntries(changed.map((order) => [order, rule[order]]));
    return changed.length > 0 ? [{ type: 'rule', above: THRESHOLDS[tier], levels }] : [];
  });
}

/** Influence goes to a government that holds back much, and first to one that hoards doses. */
export function leaning(known: Known): Command[] {
  const { agency, reports } = known;
  const isDue = ({ temper, country, yieldsUntil }: Government) => {
    if (yieldsUntil !== null) return false;
    if (temper === 'hoarding') return true;

    return temper === 'miserly'
      ? agency.funds < 200
      : reports.implied[country] > 0.15 * sum(reports.implied);
  };
  const government = agency.influence > 0 && agency.governments.findLast(isDue);
  return government ? [{ type: 'lean', on: COUNTRY_IDS[government.country] }] : [];
}

export function choosing(known: Known): Command[] {
  const best = openOffer(known)?.offer.reduce((a, b) =>
    worthOfCapability(known, b) > worthOfCapability(known, a) ? b : a,
  );
  return best ? [{ type: 'choose', capability: best }] : [];
}

/** Where testing is an order of its own, a little of it everywhere finds outbreaks sooner. */
const watching = ({ agency }: Known): Command[] =>
  termsOf(agency).measures.includes('testing') && agency.ordered.testing.includes(0)
    ? [{ type: 'order', to: 'world', levels: { testing: 1 } }]
    : [];

const DAYS_BETWEEN_PLANS = 10;
const everyPlan = (step: (known: Known) => Command[]) => (known: Known) =>
  known.duel || known.day % DAYS_BETWEEN_PLANS === 0 ? step(known) : [];

/** All but the answers. It sets the strongest policy that funds and trust can bear. */
export const PLAN = [
  choosing,
  ...[watching, postings, leaning, vaccineMoves, ruleChanges].map(everyPlan),
];
