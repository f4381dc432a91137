import type { Dice, Random } from '../../../engine/dice';

import { range } from '../../../engine/numbers';
import { indexOfCountry } from '../../../world/countries';
import { REPORTS, VACCINE } from '../data/balance';
import { diseaseFrom } from '../data/design';
import { DILEMMA_DAYS } from '../data/dilemmas';
import { KIND_IDS, KINDS, realDisease, type Disease, type Kind } from '../data/diseases';
import { DNA } from '../data/duel';
import { termsOf } from '../data/editions';
import { handedAt } from '../data/handed';
import { byOrder, NO_ORDERS, STRONGEST, THRESHOLDS } from '../data/orders';
import { sightOf } from './duel/sight';
import { power } from './model/chance';
import { reportedFrame, trueFrame } from './model/charts';
import { TEAM_AT_BASE } from './model/effects';
import { growthAt, peopleWith } from './model/illness';
import { COUNT, POPULATION, zeros } from './model/places';
import { reachIn, reportDaysIn, sceneOf, type Scene } from './model/scene';
import type { Setup } from './setup';
import { FIGURES, TRUST_CAUSES, type Agency, type People, type Reports, type State } from './state';
import { dealPlot } from './story/plot';

/** A random origin is never a speck of an island. */
const LEAST_ORIGIN = 10e6;

const keyed = <Key extends string>(keys: readonly Key[], valueOf: (key: Key) => number) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, number>;

const termsFor = ({ edition, duel }: Setup) => termsOf({ edition, isInDuel: duel });
const handicapOf = (setup: Setup) => termsFor(setup).difficulties[setup.difficulty];

function diseaseOf(setup: Setup, name: Kind, random: Random): Disease {
  const { disease, revision = 1, design, plague, duel } = setup;
  if (plague) return handedAt(plague.traits, 0);
  if (design) return diseaseFrom(design);
  if (disease) return typeof disease === 'string' ? realDisease(disease, revision) : disease;
  const kind = KINDS[name];
  const dealt = keyed(Object.keys(kind) as (keyof typeof kind)[], (figure) => {
    const [low, high] = kind[figure];
    return low + (high - low) * random.next();
  });
  return {
    ...dealt,
    r0: dealt.r0 * handicapOf(setup).vigour * termsFor(setup).vigour[name],
    // In a duel it mutates only when its player says so.
    mutability: duel ? 0 : dealt.mutability,
    immune: 0,
  };
}

export const untouchedByStory = () => ({
  capabilities: [],
  governments: [],
  revolts: [],
  staffed: [],
  localSurges: [],
  ceilings: byOrder(() => new Uint8Array(COUNT).fill(STRONGEST)),
});

function newAgency(setup: Setup): Agency {
  const { edition = 1, disease } = setup;
  const { funds, income, trust, influence, blame, teams } = handicapOf(setup);
  return {
    ...untouchedByStory(),
    edition,
    isInDuel: setup.duel ?? false,
    influence,
    funds,
    grant: income,
    paid: 1,
    spent: 0,
    trust,
    blame,
    ledger: keyed(TRUST_CAUSES, () => 0),
    ordered: byOrder(() => new Uint8Array(COUNT)),
    rules: THRESHOLDS.map(() => NO_ORDERS),
    inForce: byOrder(zeros),
    fatigue: zeros(),
    lockdownDays: 0,
    teams: range(teams).map(() => TEAM_AT_BASE),
    // Whoever chose the disease knows its figures.
    study: disease ? 1 : 0,
    deadliness: 1,
    surges: [],
    vaccine: {
      funding: termsFor(setup).firstFunding,
      work: 0,
      efficacy: VACCINE.efficacy,
      supply: 1,
      rushed: [],
      first: 'equal',
      cover: zeros(),
    },
  };
}

const noReports = (): Reports => ({
  cases: zeros(),
  deaths: zeros(),
  rate: zeros(),
  deathRate: zeros(),
  implied: zeros(),
  impliedCases: zeros(),
  impliedDays: zeros(),
  impliedDeaths: 0,
  slowRate: 0,
  load: new Uint8Array(COUNT),
  firstSeen: zeros().fill(-1),
  lastSeen: zeros().fill(-1),
  alert: new Uint8Array(COUNT),
});

/** Fills a place with people, of whom some have just become infectious. */
export function settle(
  people: People,
  place: number,
  { population, infected, immune }: NonNullable<Setup['textbook']>,
) {
  people.infectious[place] = people.caught[place] = infected;
  people.vaccinated[place] = Math.min(population - infected, Math.round(population * immune));
  people.susceptible[place] = population - infected - people.vaccinated[place];
}

/** An outbreak that has grown unnoticed until today, and the first reports of it. */
function breakOut(scene: Scene, people: People, origin: number, wanted: number, growth: number) {
  const { disease, reports } = scene;
  const cases = Math.min(Math.ceil(wanted), Math.ceil(people.susceptible[origin] / 100));
  const lasting = (days: number) => days / (1 + growth * days);
  const onsets = cases / (disease.latentDays + lasting(disease.infectiousDays));
  people.susceptible[origin] -= cases;
  people.caught[origin] = cases;
  people.exposed[origin] = Math.floor(onsets * disease.latentDays);
  people.infectious[origin] = cases - people.exposed[origin];
  people.onsets[origin] = Math.round(onsets);

  const delay = reportDaysIn(scene, origin);
  people.unreported[origin] = Math.round(onsets * lasting(delay));
  const settled = people.unreported[origin] / delay;
  reports.implied[origin] = (disease.visible * settled) / (1 + growth / REPORTS.smoothing);
  reports.rate[origin] = reports.implied[origin] * reachIn(scene, origin);
  reports.cases[origin] = Math.ceil(reports.rate[origin] / REPORTS.smoothing);
  reports.firstSeen[origin] = reports.lastSeen[origin] = 0;
  reports.alert[origin] = 1;
}

interface Options {
  /** The same outbreak is noticed when it is this much younger. */
  daysSooner?: number;
  /** In place of the kind that is dealt. */
  kind?: Kind;
}

export function start(
  setup: Setup,
  dice: Dice,
  { daysSooner = 0, kind: chosen }: Options = {},
): State {
  const { textbook, difficulty, plague, duel, seat = 'agency', against = 'device' } = setup;
  const random = dice('disease');
  const drawn = random.pick(KIND_IDS);
  const kind = chosen ?? drawn;
  const dealt = diseaseOf(setup, kind, random);
  const disease = textbook ? { ...dealt, waning: 0 } : dealt;
  const odds = [...POPULATION].map((people) => (people < LEAST_ORIGIN ? 0 : Math.sqrt(people)));
  const named = setup.origin ?? plague?.origin;
  const origin = named ? indexOfCountry(named) : dice('origin').weighted(odds);
  const [agency, reports, people] = [newAgency(setup), noReports(), peopleWith(zeros)];

  if (textbook) settle(people, origin, textbook);
  else {
    POPULATION.forEach((population, country) =>
      settle(people, country, { population, infected: 0, immune: disease.immune }),
    );
    const growth = Math.max(0, growthAt(disease, disease.r0 * (1 - disease.immune)));
    const cases = handicapOf(setup).cases * (0.5 + dice('cases').next());
    const scene = sceneOf({ day: 0, disease, variants: [], agency, reports });
    breakOut(scene, people, origin, cases / power(1 + growth, daysSooner), growth);
  }
  const errors = dice('errors');
  const { hasStory, lastDay } = termsFor(setup);
  return {
    day: 0,
    difficulty,
    mode: textbook ? 'textbook' : setup.sandbox ? 'sandbox' : 'game',
    name: setup.name?.trim() || null,
    real: typeof setup.disease === 'string' ? setup.disease : null,
    plague: plague ?? null,
    duel: duel ? { seat, against, isDesigned: false, committed: [] } : null,
    origin,
    ending: null,
    agency,
    reports,
    charts: [reportedFrame(reports)],
    news: [{ day: 0, type: 'outbreak', country: origin }],
    dilemmas: { asked: [], isOpen: false, since: DILEMMA_DAYS.first - DILEMMA_DAYS.between },
    crises: [],
    milestones: [],
    truth: {
      plot: hasStory ? dealPlot(dice, disease, lastDay, duel) : null,
      rival: duel
        ? {
            kind,
            dna: DNA.first,
            moves: [],
            sight: sightOf({ day: 0, agency, reports, truth: { people } }),
          }
        : null,
      disease,
      errors: keyed(FIGURES, () => 2 * errors.next() - 1),
      people,
      arrivals: zeros().fill(-1).with(origin, 0),
      variants: [],
      quietDays: 0,
      charts: [trueFrame(people)],
    },
  };
}
