import * as v from 'valibot';
import { numberBetween, wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { COUNTRIES } from '../../../world/countries';
import { DIFFICULTY_IDS, PRIORITIES } from '../data/balance';
import { CAPABILITY_IDS } from '../data/capabilities';
import { CRISIS_IDS, WAYS_OUT } from '../data/crises';
import { DILEMMA_IDS } from '../data/dilemmas';
import { diseaseSchema, REAL_DISEASE_IDS } from '../data/diseases';
import { NEWEST_EDITION } from '../data/editions';
import { byOrder, STRONGEST, THRESHOLDS } from '../data/orders';
import { MILESTONES, SKILLS, TEMPERS, UPSETS } from '../data/story';
import { duelSchema, rivalSchema } from './duel/schema';
import { amount, bytes, column, country, day, each, share, signed } from './schemas';
import { levelSchema, nameSchema, plagueSchema } from './setup';

const capability = v.picklist(CAPABILITY_IDS);
const crisis = v.picklist(CRISIS_IDS);
const temper = v.picklist(TEMPERS);
const milestone = v.picklist(MILESTONES);

/** Everyone is in exactly one of these. The `ill` are in hospital, and infect nobody. */
export const GROUPS = [
  'susceptible',
  'exposed',
  'infectious',
  'ill',
  'recovered',
  'vaccinated',
  'dead',
] as const;

/** `onsets` and `deaths` are today's. `unreported` cases have yet to be found or missed. */
const TALLIES = ['caught', 'onsets', 'deaths', 'unreported'] as const;
const peopleSchema = v.object(each([...GROUPS, ...TALLIES], column()));
export type People = v.InferOutput<typeof peopleSchema>;

export const FIGURES = [
  'r0',
  'fatality',
  'stealth',
  'visible',
  'latentDays',
  'infectiousDays',
  'seasonality',
  'waning',
] as const;
export type Figure = (typeof FIGURES)[number];

/** Rates are running averages of a day. `implied` is cases corrected for how much is tested. */
const reportsSchema = v.object({
  ...each(['cases', 'deaths', 'rate', 'deathRate', 'implied', 'impliedCases'], column()),
  /** The sum of the days on which the implied cases fell, for how far their immunity has waned. */
  impliedDays: column(),
  impliedDeaths: amount,
  /** The world's rate, averaged over longer, to tell whether it is falling. */
  slowRate: amount,
  /** How full the hospitals say that they are, in tenths. */
  load: bytes(),
  /** Days, or -1 for never. */
  firstSeen: column(-1),
  lastSeen: column(-1),
  /** How many of the rules' thresholds each country has passed. */
  alert: bytes(THRESHOLDS.length),
});
export type Reports = v.InferOutput<typeof reportsSchema>;

export const TRUST_CAUSES = [
  'restrictions',
  'needless',
  'deaths',
  'hospitals',
  'inaction',
  'unpaid',
  'goodwill',
  'falling',
  'doses',
  'decisions',
  'bounds',
] as const;
export type TrustCause = (typeof TRUST_CAUSES)[number];

const agencySchema = v.object({
  edition: wholeNumber(1, NEWEST_EDITION),
  isInDuel: v.boolean(),
  capabilities: v.pipe(v.array(capability), v.maxLength(CAPABILITY_IDS.length)),
  influence: wholeNumber(),
  /** Those that have shown their temper. One that has been leant on gives way until a day. */
  governments: v.array(v.object({ country, temper, yieldsUntil: v.nullable(day) })),
  /** Countries that have dropped all distancing. */
  revolts: v.array(v.object({ country, until: day })),
  funds: amount,
  /** Funds a week at full trust. */
  grant: amount,
  /** The share of yesterday's bill that could be paid. */
  paid: share,
  spent: amount,
  trust: numberBetween(0, 100),
  blame: amount,
  /** Every change in trust so far, by its cause. */
  ledger: v.object(each(TRUST_CAUSES, signed)),
  /** The exceptions: the least and the most that each country is asked for, whatever the rules. */
  ordered: v.object(byOrder(() => bytes(STRONGEST))),
  ceilings: v.object(byOrder(() => bytes(STRONGEST))),
  /** The policy, as a rule for each threshold. */
  rules: v.pipe(v.array(v.object(byOrder(() => levelSchema))), v.length(THRESHOLDS.length)),
  inForce: v.object(byOrder(() => column(0, STRONGEST))),
  fatigue: column(0, 1),
  /** The burden of restrictions so far, as days of full lockdown for everyone. */
  lockdownDays: amount,
  teams: v.pipe(
    v.array(
      v.object({
        from: v.nullable(country),
        to: v.nullable(country),
        left: wholeNumber(),
        arrives: wholeNumber(),
        busyUntil: day,
        /** The crises of each kind that it has met. */
        met: v.object(each(SKILLS, wholeNumber())),
      }),
    ),
    v.maxLength(20),
  ),
  /** Countries where a team has left staff behind. */
  staffed: v.array(country),
  study: share,
  /** What decisions have done: to the odds of dying for good, and to R until a day. */
  deadliness: numberBetween(0, 100),
  surges: v.array(v.object({ change: numberBetween(-1, 1), until: day })),
  localSurges: v.array(
    v.object({
      change: numberBetween(-1, 1),
      countries: v.array(country),
      from: day,
      until: day,
      isCold: v.boolean(),
    }),
  ),
  vaccine: v.object({
    funding: levelSchema,
    work: amount,
    efficacy: share,
    /** What decisions have done to the supply of doses. */
    supply: numberBetween(0, 100),
    rushed: v.array(wholeNumber(0, 2)),
    first: v.picklist(PRIORITIES),
    /** The share of each country in whom a dose has worked. */
    cover: column(0, 1),
  }),
});
export type Agency = v.InferOutput<typeof agencySchema>;
export type Team = Agency['teams'][number];
export type Government = Agency['governments'][number];

const newsSchema = v.variant('type', [
  v.object({ day, type: v.picklist(['outbreak', 'arrived', 'full', 'clear', 'variant']), country }),
  v.object({ day, type: v.literal('firstCase'), country, from: v.nullable(country) }),
  v.object({ day, type: v.picklist(['unpaid', 'distrust', 'studied', 'silence']) }),
  v.object({ day, type: v.literal('stage'), stage: wholeNumber(1, 3) }),
  v.object({ day, type: v.literal('rushed'), stage: wholeNumber(0, 2), wentBadly: v.boolean() }),
  v.object({
    day,
    type: v.literal('answered'),
    dilemma: v.picklist(DILEMMA_IDS),
    choice: wholeNumber(0, 1),
    wentBadly: v.boolean(),
  }),
  v.object({ day, type: v.literal('crisis'), crisis, country }),
  v.object({
    day,
    type: v.literal('settled'),
    crisis,
    country,
    way: v.picklist(WAYS_OUT),
    wentBadly: v.boolean(),
  }),
  v.object({ day, type: v.picklist(['temper', 'yielded']), country, temper }),
  v.object({ day, type: v.literal('milestone'), milestone }),
  /** These of a plague's traits have evolved. */
  v.object({ day, type: v.literal('mutated'), from: wholeNumber(), to: wholeNumber() }),
]);
export type News = v.InferOutput<typeof newsSchema>;

export const ENDINGS = ['contained', 'protected', 'distrust', 'deaths', 'time'] as const;
export type Ending = (typeof ENDINGS)[number];

const shape = v.object({
  day,
  difficulty: v.picklist(DIFFICULTY_IDS),
  mode: v.picklist(['game', 'sandbox', 'textbook']),
  name: v.nullable(nameSchema),
  real: v.nullable(v.picklist(REAL_DISEASE_IDS)),
  plague: v.nullable(plagueSchema),
  duel: v.nullable(duelSchema),
  origin: country,
  ending: v.nullable(v.picklist(ENDINGS)),
  agency: agencySchema,
  reports: reportsSchema,
  /** Every few days, each country's daily cases as codes, and the world's totals. */
  charts: v.array(v.object({ rate: bytes(), implied: bytes(), cases: amount, deaths: amount })),
  news: v.array(newsSchema),
  dilemmas: v.object({
    asked: v.array(v.picklist(DILEMMA_IDS)),
    /** The last one asked is open, if any is. */
    isOpen: v.boolean(),
    since: signed,
  }),
  /** All so far. One with a team and no way out has that team on its way. */
  crises: v.array(
    v.object({
      id: crisis,
      country,
      day,
      due: day,
      team: v.nullable(wholeNumber()),
      way: v.nullable(v.picklist(WAYS_OUT)),
    }),
  ),
  /** Those reached so far. An offer is emptied when one of it is chosen. */
  milestones: v.array(v.object({ milestone, day, offer: v.array(capability) })),
  /** What `knownOf` keeps from the player. */
  truth: v.object({
    /** What the story holds in store. Null in an edition that has none. */
    plot: v.nullable(
      v.object({
        /** Seeds the rolls that commands make, so that they do not depend on the commands before. */
        luck: wholeNumber(),
        upset: v.object({ kind: v.picklist(UPSETS), day }),
        /** Those that are yet to show. */
        tempers: v.array(v.object({ country, temper })),
        /** The days on which a crisis is dealt, and the crises that are already decided. */
        crisisDays: v.array(day),
        sequels: v.array(v.object({ id: crisis, country, day })),
      }),
    ),
    rival: v.nullable(rivalSchema),
    disease: diseaseSchema,
    /** Where in its range each estimate lies, from -1 to 1. */
    errors: v.object(each(FIGURES, numberBetween(-1, 1))),
    people: peopleSchema,
    arrivals: column(-1),
    variants: v.pipe(v.array(v.object({ day, country })), v.maxLength(20)),
    quietDays: wholeNumber(),
    charts: v.array(v.object({ onsets: bytes(), cases: amount, deaths: amount })),
  }),
});
export type State = v.InferOutput<typeof shape>;
export type Crisis = State['crises'][number];
export type Plot = NonNullable<State['truth']['plot']>;
export type Variant = State['truth']['variants'][number];

export const headcount = (people: People, at: number) =>
  GROUPS.reduce((total, group) => total + people[group][at], 0);

const isConserved = ({ mode, truth: { people } }: State) =>
  GROUPS.every((group) => people[group].every(Number.isInteger)) &&
  (mode === 'textbook' ||
    COUNTRIES.every(({ population }, at) => headcount(people, at) === population));

export const stateSchema = v.pipe(
  shape,
  v.check(
    ({ duel, truth }) => !duel || Boolean(truth.rival && truth.plot),
    diagnosis('duelWithoutDisease'),
  ),
  v.check(isConserved, diagnosis('lostPeople')),
  v.check(
    ({ charts, truth }) => charts.length > 0 && charts.length === truth.charts.length,
    diagnosis('unevenCharts'),
  ),
  v.check(
    ({ dilemmas }) => !dilemmas.isOpen || dilemmas.asked.length > 0,
    diagnosis('lostDilemma'),
  ),
  v.check(
    ({ crises, agency }) => crises.every(({ team }) => team === null || team < agency.teams.length),
    diagnosis('lostTeam'),
  ),
);
