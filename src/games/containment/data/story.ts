export const ACTS = ['contain', 'hold', 'race'] as const;
export type Act = (typeof ACTS)[number];

export const UPSETS = ['variant', 'winter'] as const;
/** Each brings an offer of capabilities. A game has one of the two upsets. */
export const MILESTONES = ['hold', ...UPSETS, 'race'] as const;
export type Milestone = (typeof MILESTONES)[number];

type Span = [least: number, most: number];

export const STORY = {
  /** The second act begins in this span of days, as soon as so many countries report cases. */
  holdDays: [36, 60] as Span,
  holdCountries: 40,
  upsetDays: [85, 115] as Span,
  /** A hard winter is known of in advance, and raises R north of a latitude. */
  winter: { warningDays: 10, days: 70, spread: 0.25, latitude: 20 },
  offered: 3,
  influenceAtMilestone: 1,
};

export const CRISIS_DAYS = {
  first: [7, 12] as Span,
  between: [13, 21] as Span,
  /** The chance that a second follows at once, and how soon. */
  pairs: 0.55,
  apart: [1, 3] as Span,
  toAnswer: [11, 15] as Span,
  toSequel: [22, 40] as Span,
};

/** What a team can be good at. Each crisis of a kind takes a share off the next, up to so many. */
export const SKILLS = ['field', 'wards', 'talks'] as const;
export type Skill = (typeof SKILLS)[number];
export const PRACTICE = { saves: 0.15, most: 3 };

export const TEMPERS = ['secretive', 'defiant', 'miserly', 'hoarding'] as const;
export type Temper = (typeof TEMPERS)[number];

export const GOVERNMENTS = {
  leastPeople: 60e6,
  /** The strongest orders that a defiant one will follow. */
  defiant: { distancing: 1, travel: 0 },
  /** The shares of income and of doses that are kept back. */
  withheld: 0.25,
  hoarded: 0.3,
  /** Days into the second act before the defiant and the miserly show themselves. */
  defiesAfter: 8,
  withholdsAfter: 30,
  /** A secretive one is found out by a team, or once so many have died there. */
  undeniableDeaths: 10_000,
};
