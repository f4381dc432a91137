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

export const EFFECT = {
  /** Of cases with symptoms, the share found where health care is best. */
  found: [0.15, 0.4, 0.65, 0.9],
  reportDays: [8, 6, 4, 3],
  /** The share of spread that is stopped, at best. */
  masks: [0, 0.1, 0.18, 0.25],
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
