/** What a decision does. Changes of spread, deaths, tiredness and doses are shares. */
export interface Effect {
  funds?: number;
  /** Funds a week at full trust. */
  grant?: number;
  trust?: number;
  influence?: number;
  /** The share of what is unknown that is learned. */
  study?: number;
  /** Work on the vaccine. */
  work?: number;
  efficacy?: number;
  doses?: number;
  deaths?: number;
  teams?: number;
  /** These two act in and around a crisis's country, and otherwise everywhere. Spread passes in time. */
  fatigue?: number;
  spread?: number;
  /** Days for which a crisis's country drops all distancing. */
  revolt?: number;
  /** Cases that a crisis's country sends to each of its busiest partners. */
  carriers?: number;
}

/** `sure` always happens. With the chance `risk`, so does `bad`, and otherwise `good`. */
export interface Choice {
  sure?: Effect;
  risk?: number;
  bad?: Effect;
  good?: Effect;
}

export const EFFECT_DAYS = 30;
export const CARRIERS_REACH = 4;
