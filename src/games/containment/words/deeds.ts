import { countryInText, countryName } from '../../../language/countries';
import { listOf } from '../../../language/format';
import { messages } from '../../../language/messages';
import { indexOfCountry } from '../../../world/countries';
import { ORDERS, THRESHOLDS, type Levels } from '../data/orders';
import type { Command } from '../rules/setup';
import type { State } from '../rules/state';
import { CRISIS_WORDS } from './crises';
import { ORDER_NAMES, PRIORITY_WORDS } from './names';
import { CAPABILITY_WORDS } from './story';

export const DEEDS = messages('containment.deeds', {
  rule: 'Policy for {tier, select, 0 {a few cases} 1 {some cases} 3 {surges} other {many cases}}: {levels}.',
  order: 'Exception for {place}: {levels}.',
  wideOrder: 'Exception for many countries: {levels}.',
  level: '{order} {level, number}',
  brief: 'Something new is spreading in {place}. Stamp it out, or hold on for a vaccine.',
  lift: 'Ended an exception.',
  post: 'Posted a team to {place}.',
  meet: '{crisis}: sent a team.',
  settle: '{crisis}: {answer}.',
  lean: '{country}: leant on its government.',
  choose: 'Chose {capability}.',
  fund: 'Set the vaccine’s funding to {level, number} of 3.',
  rush: 'Took a short cut with the vaccine.',
  prioritise: 'First doses: {first}.',
});

const levelsText = (levels: Partial<Levels>) =>
  listOf(
    ORDERS.map(
      (order) =>
        levels[order] !== undefined &&
        DEEDS.level({ order: ORDER_NAMES[order](), level: levels[order] }),
    ),
  );

/** One of the agency's commands, in a few words. */
export function deedText(command: Command): string | undefined {
  switch (command.type) {
    case 'rule':
      return DEEDS.rule({
        tier: String(THRESHOLDS.indexOf(command.above)),
        levels: levelsText(command.levels),
      });
    case 'order':
      return indexOfCountry(command.to) < 0
        ? DEEDS.wideOrder({ levels: levelsText(command.levels) })
        : DEEDS.order({
            place: countryInText(indexOfCountry(command.to)),
            levels: levelsText(command.levels),
          });
    case 'send':
      return command.crisis
        ? DEEDS.meet({ crisis: CRISIS_WORDS[command.crisis][0]() })
        : DEEDS.post({ place: countryInText(indexOfCountry(command.to)) });
    case 'settle':
      return DEEDS.settle({
        crisis: CRISIS_WORDS[command.crisis][0](),
        answer: CRISIS_WORDS[command.crisis][3](),
      });
    case 'lean':
      return DEEDS.lean({ country: countryName(indexOfCountry(command.on)) });
    case 'choose':
      return DEEDS.choose({ capability: CAPABILITY_WORDS[command.capability].name() });
    case 'fund':
      return DEEDS.fund(command);
    case 'prioritise':
      return DEEDS.prioritise({ first: PRIORITY_WORDS[command.first].name() });
    case 'lift':
    case 'rush':
      return DEEDS[command.type]();
    default:
      return undefined;
  }
}

export const briefOf = ({ origin }: State) => DEEDS.brief({ place: countryInText(origin) });
