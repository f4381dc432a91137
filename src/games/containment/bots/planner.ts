import { sum } from '../../../engine/numbers';
import { COUNTRY_IDS } from '../../../world/countries';
import { DIFFICULTIES, TEAMS } from '../data/balance';
import { DILEMMAS, type Choice, type Effect } from '../data/dilemmas';
import { ORDERS, THRESHOLDS } from '../data/orders';
import { shortCutOf } from '../rules/apply';
import type { Known } from '../rules/known';
import { openDilemma, priceOf } from '../rules/model/decisions';
import { POPULATION } from '../rules/model/places';
import { stageOf } from '../rules/model/vaccine';
import type { Command } from '../rules/setup';
import { chooseRules } from './stance';

const DAYS_BETWEEN_PLANS = 10;

/** In points of trust. */
function worthOf({ agency }: Known, effect: Effect = {}): number {
  const { funds = 0, trust = 0, study = 0, work = 0, efficacy = 0, fatigue = 0 } = effect;
  const { spread = 0, deaths = 0, teams = 0 } = effect;
  return (
    trust * (agency.trust < 30 ? 2 : 1) +
    funds / 60 +
    study * 6 * (1 - agency.study) +
    work / 4 +
    efficacy * 60 -
    fatigue * 30 -
    spread * 50 -
    deaths * 35 +
    teams * 3
  );
}

const expectedWorth = (known: Known, { sure, risk = 0, bad, good }: Choice) =>
  worthOf(known, sure) + risk * worthOf(known, bad) + (1 - risk) * worthOf(known, good);

function answers(known: Known): Command[] {
  const dilemma = openDilemma(known);
  if (!dilemma) return [];
  const [first, second] = DILEMMAS[dilemma].choices.map((choice) =>
    priceOf(choice) > known.agency.funds ? -Infinity : expectedWorth(known, choice),
  );
  return [{ type: 'answer', choice: Number(second > first) }];
}

/** Teams go where there are the most cases that they can still cope with, and stay while of use. */
function postings({ agency, reports, disease }: Known): Command[] {
  const posts = agency.teams.map(({ to }) => to);
  const use = (country: number) => {
    const cases = reports.implied[country] / disease.visible;
    return Math.min(cases, TEAMS.load) * Math.sqrt(POPULATION[country]);
  };
  const wanted = [...reports.alert.keys()]
    .filter((country) => reports.alert[country] > 0 && !posts.includes(country))
    .sort((a, b) => use(b) - use(a));
  return posts.flatMap((post, team): Command[] => {
    if (wanted.length === 0 || (post !== null && 3 * use(post) >= use(wanted[0]))) return [];
    const [next] = wanted.splice(0, 1);
    return [{ type: 'send', team, to: COUNTRY_IDS[next] }];
  });
}

function vaccineMoves(known: Known): Command[] {
  const { agency, reports, difficulty } = known;
  const commands: Command[] = [];
  const level = agency.funds > (agency.vaccine.funding === 3 ? 100 : 400) ? 3 : 2;
  if (level !== agency.vaccine.funding) commands.push({ type: 'fund', level });
  const shortCut = shortCutOf(agency);
  if (shortCut && agency.trust > 25 && expectedWorth(known, shortCut) > 0)
    commands.push({ type: 'rush' });
  const isDeadly = sum(reports.deathRate) * 400 > DIFFICULTIES[difficulty].deaths;
  const first = isDeadly ? 'frail' : 'hotspots';
  if (stageOf(agency) === 3 && agency.vaccine.first !== first && agency.vaccine.first !== 'frail')
    commands.push({ type: 'prioritise', first });
  return commands;
}

function ruleChanges(known: Known): Command[] {
  return chooseRules(known).flatMap((rule, tier): Command[] => {
    const changed = ORDERS.filter((order) => rule[order] !== known.agency.rules[tier][order]);
    const levels = Object.fromEntries(changed.map((order) => [order, rule[order]]));
    return changed.length > 0 ? [{ type: 'rule', above: THRESHOLDS[tier], levels }] : [];
  });
}

/** Watches everywhere, and sets the strongest rules that funds and trust can bear. */
export function plan(known: Known): Command[] {
  const isPlanningDay = known.day % DAYS_BETWEEN_PLANS === 0;
  if (!isPlanningDay) return answers(known);
  const watch: Command[] = known.agency.ordered.testing.includes(0)
    ? [{ type: 'order', to: 'world', levels: { testing: 1 } }]
    : [];
  return [
    ...answers(known),
    ...watch,
    ...postings(known),
    ...vaccineMoves(known),
    ...ruleChanges(known),
  ];
}
