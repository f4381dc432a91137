import { range } from '../../../../engine/numbers';
import { numberBetween, wholeNumber } from '../../../../engine/parse';
import { REAL_DISEASE_IDS, realDisease, type RealDisease } from '../../data/diseases';
import { termsOf } from '../../data/editions';
import { STRONGEST } from '../../data/orders';

/** The lab keeps masks apart from distancing, as the first edition does. */
export const LAB_TERMS = termsOf({ edition: 1 });

interface Setting {
  initial: number;
  least: number;
  most: number;
  isWhole?: boolean;
  /** The values that its slider offers. Any other within the limits can be typed. */
  stops: number[];
}

export const LAST_DAY = 1000;

const upTo = (most: number, step: number, least = 0) =>
  range(Math.round((most - least) / step) + 1).map((index) =>
    Number((least + index * step).toFixed(4)),
  );
const tenfold = (from: number, to: number) =>
  upTo(to, 1, from).flatMap((power) => [1, 2, 5].map((size) => size * 10 ** power));

const percent = (initial: number, most = 100): Setting => ({
  initial,
  least: 0,
  most,
  stops: upTo(most, 1),
});
const day = (initial: number): Setting => ({
  initial,
  least: 0,
  most: LAST_DAY,
  isWhole: true,
  stops: [...upTo(365, 1), 500, 730, LAST_DAY],
});
const order: Setting = {
  initial: 0,
  least: 0,
  most: STRONGEST,
  isWhole: true,
  stops: upTo(STRONGEST, 1),
};

/** All that acts on a run, by its name in the address. Shares are percentages, and periods are days. */
export const SETTINGS = {
  r0: { initial: 2.5, least: 0, most: 30, stops: [...upTo(6, 0.05), ...upTo(20, 0.5, 6.5)] },
  latent: { initial: 2, least: 0, most: 60, stops: upTo(15, 0.5) },
  infectious: { initial: 5, least: 0.5, most: 60, stops: upTo(15, 0.1, 0.5) },
  fatality: { initial: 1, least: 0, most: 100, stops: [...upTo(3, 0.1), ...upTo(100, 1, 4)] },
  waning: percent(0, 99),
  spreaders: { initial: 100, least: 1, most: 100, stops: upTo(100, 5, 5) },
  population: {
    initial: 1_000_000,
    least: 2,
    most: 10_000_000_000,
    isWhole: true,
    stops: tenfold(1, 7),
  },
  infected: {
    initial: 10,
    least: 1,
    most: 10_000_000_000,
    isWhole: true,
    stops: [...upTo(9, 1, 1), ...tenfold(1, 3)],
  },
  beds: { initial: 5, least: 0, most: 1000, stops: upTo(30, 0.5) },
  overflow: { initial: 1, least: 1, most: 10, stops: upTo(5, 0.5, 1) },
  days: { initial: 730, least: 10, most: LAST_DAY, isWhole: true, stops: upTo(LAST_DAY, 10, 10) },
  immune: percent(0),
  doses: { initial: 0, least: 0, most: 100, stops: upTo(3, 0.1) },
  campaign: day(30),
  cut: percent(0),
  masks: order,
  distancing: order,
  tracing: order,
  stealth: percent(40),
  from: day(30),
  until: day(200),
} satisfies Record<string, Setting>;

export type SettingId = keyof typeof SETTINGS;
export type Settings = Record<SettingId, number>;
export const SETTING_IDS = Object.keys(SETTINGS) as SettingId[];

export const INITIAL = Object.fromEntries(
  SETTING_IDS.map((id) => [id, SETTINGS[id].initial]),
) as Settings;

export function schemaOf(id: SettingId) {
  const { least, most, isWhole }: Setting = SETTINGS[id];
  return (isWhole ? wholeNumber : numberBetween)(least, most);
}

/** Every figure of a real disease that acts here, so that none stays over from the last one. */
export function presetOf(id: RealDisease) {
  const { r0, latentDays, infectiousDays, fatality, waning, stealth, immune } = realDisease(id);
  const asPercent = (share: number) => Number((100 * share).toPrecision(4));
  return {
    r0,
    latent: latentDays,
    infectious: infectiousDays,
    fatality: asPercent(fatality),
    waning: Math.round(100 * (1 - Math.exp(-waning))),
    stealth: asPercent(stealth),
    immune: asPercent(immune),
  };
}

export const presetIn = (settings: Settings) =>
  REAL_DISEASE_IDS.find((id) =>
    Object.entries(presetOf(id)).every(([key, value]) => settings[key as SettingId] === value),
  );

export const hasOrders = ({ cut, masks, distancing, tracing }: Settings) =>
  cut + masks + distancing + tracing > 0;
export const bedsOf = ({ beds, population }: Settings) => (beds * population) / 1000;
export const firstCasesOf = ({ infected, population }: Settings) => Math.min(infected, population);
