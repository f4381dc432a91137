import { termOf } from '../../../language/headlines';
import { messages } from '../../../language/messages';
import { DEFAULT_NAME } from '../rules/core/setup';

export const NAME_WORDS = messages('plague.name', { byDefault: DEFAULT_NAME });

/** A daily's disease has the default name, which is the game's own word. Any other is a player's text. */
export const diseaseName = (name: string) =>
  name === DEFAULT_NAME ? NAME_WORDS.byDefault() : name;

/** The same, for a headline that is stored. */
export const diseaseTerm = (name: string) =>
  name === DEFAULT_NAME ? termOf(NAME_WORDS.byDefault) : name;

/** What a run keeps of the name that was typed. */
export const storedName = (typed: string) =>
  ['', NAME_WORDS.byDefault()].includes(typed.trim()) ? DEFAULT_NAME : typed.trim();
