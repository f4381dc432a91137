import { messages } from '../../language/messages';

export const INVITATION = messages('app.invitation', {
  aFor: 'A {kindIn} for {title}',
  beatPoints: '{title}: beat {points, plural, one {# point} other {# points}}',
  startAgain: 'Start again',
  playSameSetup: 'Play the same setup',
  keepIt: 'Keep it',
  playedSideOwn: 'It is played on the side. Your own game stays as it is.',
});

export const OPEN_LINK = messages('app.openLink', {
  replayingTheRun: 'Replaying the run',
  replayed: 'Replayed',
  movesDoNot: 'Its moves do not lead to the result that it claims.',
  beatIt: 'Beat it',
});

export const READ_SHARED = messages('app.readShared', {
  linkCanHold: 'A link can hold a run, a challenge, a level, a scenario or a disease.',
});
