import { messages } from '../../../language/messages';
import { BUILT_IN } from '../data/builtInScenarios';
import { NEWEST } from '../data/editions';
import type { Scenario } from '../data/scenario';

export const SCENARIO_WORDS = messages(
  'plague.scenarios',
  Object.fromEntries(
    Object.entries(BUILT_IN[NEWEST]).map(([id, { name, story }]) => [id, { name, story }]),
  ),
);

export const EARLIER = messages('plague.earlierScenarios', {
  moonshot: { story: BUILT_IN[2].moonshot.story },
});

/** A built-in scenario is stored in English, and told in the reader's words. A player's own is their text. */
export function scenarioWords({ name, story }: Scenario) {
  const all = Object.values(SCENARIO_WORDS);
  return {
    name: all.find((one) => one.name.defaultMessage === name)?.name() ?? name,
    story:
      [...all, EARLIER.moonshot].find((one) => one.story.defaultMessage === story)?.story() ??
      story,
  };
}
