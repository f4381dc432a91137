/** How an event or a scenario bends the world. All multiply, but `temperature`, which adds °C. */
export const UNMODIFIED = {
  growth: 1,
  deaths: 1,
  air: 1,
  sea: 1,
  land: 1,
  birds: 1,
  research: 1,
  alarm: 1,
  income: 1,
  temperature: 0,
};

export type Modifiers = typeof UNMODIFIED;
export const MODIFIER_IDS = Object.keys(UNMODIFIED) as (keyof Modifiers)[];
