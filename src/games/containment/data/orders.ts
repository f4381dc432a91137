export const ORDERS = [
  'testing',
  'tracing',
  'masks',
  'distancing',
  'travel',
  'hospitals',
  'relief',
] as const;
export type Order = (typeof ORDERS)[number];
export type Levels = Record<Order, number>;

export const STRONGEST = 3;

export const byOrder = <T>(valueOf: (order: Order) => T): Record<Order, T> => ({
  testing: valueOf('testing'),
  tracing: valueOf('tracing'),
  masks: valueOf('masks'),
  distancing: valueOf('distancing'),
  travel: valueOf('travel'),
  hospitals: valueOf('hospitals'),
  relief: valueOf('relief'),
});

export const NO_ORDERS: Levels = byOrder(() => 0);

/** A figure for no order, and for each of the three strengths. */
export type Scale = readonly [number, number, number, number];

/** Funds a week, if the order held in the whole world. */
export const COST: Record<Order, Scale> = {
  testing: [0, 40, 100, 190],
  tracing: [0, 50, 110, 200],
  masks: [0, 20, 50, 100],
  distancing: [0, 10, 20, 30],
  travel: [0, 20, 40, 60],
  hospitals: [0, 40, 90, 160],
  relief: [0, 50, 110, 180],
};

/** How heavily an order weighs on people. A full lockdown is 1. */
export const BURDEN = {
  tracing: [0, 0.01, 0.03, 0.06],
  masks: [0, 0.03, 0.08, 0.18],
  distancing: [0, 0.22, 0.55, 1],
  travel: [0, 0.03, 0.09, 0.2],
} satisfies Partial<Record<Order, Scale>>;

export const EFFECT = {
  /** Of cases with symptoms, the share found where health care is best. */
  found: [0.15, 0.4, 0.65, 0.9],
  reportDays: [8, 6, 4, 3],
  /** Shares of spread that are stopped, at best. */
  tracing: [0, 0.25, 0.42, 0.55],
  masks: [0, 0.1, 0.18, 0.25],
  distancing: [0, 0.2, 0.38, 0.56],
  /** New cases a day for each million people, above which tracers fall behind. */
  tracingLoad: [0, 15, 40, 100],
  /** The share of travel that goes on. */
  travel: [1, 0.6, 0.3, 0.1],
  /** Multiples: of beds, of the odds of dying in one, and of the weight of restrictions. */
  beds: [1, 1.5, 2.2, 3],
  care: [1, 0.87, 0.76, 0.66],
  relief: [1, 0.75, 0.55, 0.4],
} satisfies Record<string, Scale>;

/** The share of the way to its ordered strength that an order goes in a day. */
export const UPTAKE_A_DAY = 0.18;

/** Reported cases a day for each million people at which a rule holds. The first means any case. */
export const THRESHOLDS = [0, 1, 10, 100] as const;
export type Threshold = (typeof THRESHOLDS)[number];
