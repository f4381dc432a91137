import { messages } from '../../language/messages';

export const FINGERPRINT = messages('app.fingerprint', {
  fingerprint: 'Fingerprint',
  exact: 'Fingerprint <output>{hash}</output>, replayed exactly',
  different: 'Fingerprint <output>{hash}</output>, but the save has {expected}',
});

export const REPLAY_SCREEN = messages('app.replayScreen', {
  move: 'Day {day, number}: {move}',
  replay: '{title} replay',
  replayingTheMoves: 'Replaying the moves: {progress}',
  playFromHere: 'Play from here',
});

export const SCRUBBER = messages('app.scrubber', {
  pause: 'Pause',
  watch: 'Watch',
  stepBack: 'Step back',
  timeline: 'Timeline',
  stepForward: 'Step forward',
});
