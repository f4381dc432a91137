/** A run's headline is stored and sent as an id and values, so that each reader sees their own words. */
import { intl } from './intl';
import { messages, say, type Descriptor } from './messages';

/** A name that has a translation, which may not be loaded. */
interface Term {
  id: string;
  english: string;
}

export interface RunHeadline {
  id: string;
  values: Record<string, string | number | Term>;
}

/** Here and not with their games, since lists show them without loading one. Ids are permanent. */
export const HEADLINES = messages('app.headlines', {
  /** What was stored as a sentence. */
  sentence: '{text}',
  namedDay: '{name}, day {day, number}',
  outbreakDay: 'Outbreak from {country}, day {day, number}',
  duelRound:
    '{isNamed, select, true {{name}} other {Duel}}, {seat, select, agency {as the agency, } disease {as the disease, } other {}}round {round, number}{turn, select, mine {: your turn} theirs {: their turn} other {}}',
  classicTurn: 'Classic, turn {turn, number}',
  standardTurn:
    'Standard, {difficulty, select, easy {easy} normal {normal} other {hard}}, turn {turn, number}',
  field: 'Turn {turn, number}: {people, number} living, {zombies, number} undead',
  mhos: '{left, number} of {all, number} mhos left, move {move, number}',
  shots: 'Shot {shot, number}, {left, number} to clear',
});

export const termOf = ({ id, defaultMessage }: Descriptor): Term => ({
  id,
  english: defaultMessage,
});

export const sayTerm = ({ id, english }: Term) => String(intl().messages[id] ?? english);

export function sayHeadline({ id, values }: RunHeadline): string {
  const message = Object.entries(HEADLINES).find(([key]) => key === id)?.[1];
  if (!message) return '';
  const said = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === 'object' ? sayTerm(value) : value,
  ]);
  return say({ id: message.id, defaultMessage: message.defaultMessage }, Object.fromEntries(said));
}
