import type { Effects } from './effects';

/** Symptoms that do more together. The player finds each by owning all of its parts. */
export interface Combo {
  id: string;
  symptoms: string[];
  effects: Effects;
}
