export const MOODS = ['unaware', 'worried', 'dying'] as const;
export type Mood = (typeof MOODS)[number];

/** How many lines of news with no effect there are for each state of the world. */
export const FILLER_LINES: Record<Mood, number> = { unaware: 30, worried: 22, dying: 16 };
/** The daily chance of one, on a day with no other news. */
export const FILLER_CHANCE = 0.07;

/** A country of this many people makes bigger news. */
export const MAJOR_POPULATION = 50e6;

const milestones = <Figure extends string>(of: Figure, marks: number[]) =>
  marks.map((at) => ({ id: `${of}-${at}`, of, at }));

/** Told once each, when the figure is first reached. */
export const MILESTONES = [
  ...milestones('cases', [1000, 1e6, 1e8, 1e9, 5e9]),
  ...milestones('dead', [1, 1e6, 1e8, 1e9, 6e9]),
  ...milestones('countries', [110, 220]),
  ...milestones('cure', [25, 50, 75, 92]),
];
