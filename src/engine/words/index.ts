import { messages } from '../../language/messages';

export const PARSE = messages('app.parse', {
  notKnownField: 'is not a known field',
  isMissing: 'is missing',
  expectedFound: 'expected {expected}, found {found}',
  isNotAllowed: '{found} is not allowed',
  tooLong: 'must be at most {most, number} characters',
  inField: '{field}: {fault}',
});

export const RUN = messages('app.run', {
  runHoldsMost: 'A run holds at most {mostCommands, number} moves. Start a new game.',
});

export const TIMELINE = messages('app.timeline', {
  runCannotReplayed: 'This run cannot be replayed: move {played, number} is refused. {reason}',
  runCannotReplayedEnds:
    'This run cannot be replayed: it ends at tick {ticks, number}, but claims {claimed, number}.',
});
