import { messages } from '../../../language/messages';

/** What each step of the campaign teaches. They are among the app's words, since Home shows one. */
export const TEACHES = messages('app.teaches', {
  'door-to-door': 'Crossing borders by land, and seas by carrier',
  'opening-night': 'Raising the dead, and moving a horde',
  'summer-of-sport': 'Being in place before a crowd gathers',
  'short-fuse': 'Spreading faster than you kill',
  landslide: 'Going where the people are',
  sprint: 'Trading stealth for speed',
  thaw: 'Getting out of a remote start',
  hothouse: 'Suiting your traits to the climate',
  'second-post': 'Where and when to release a variant',
  lodger: 'Keeping out of the doctors’ sight',
  'well-prepared': 'Getting round a world’s defences',
  'hands-off': 'Reaching islands by traits alone',
  'age-of-sail': 'Living off the sea lanes',
  'trade-winds': 'Making the most of your pathogen’s own play',
  'ice-age': 'Paying for the cold before anything else',
  'closed-skies': 'Travelling by bird',
  moonshot: 'Fighting the laboratories, not outrunning them',
  'closed-doors': 'Winning countries one at a time',
  'last-word': 'Finding the one way in',
  'dead-heat': 'Keeping the dead on their feet',
});

export const PROGRESS = messages('app.progress.plague', {
  stars: '{stars, number} of {most, number} campaign stars',
  achievements: '{count, plural, one {# achievement} other {# achievements}}',
  firstWin: 'Win a game of Plague',
  step: 'Campaign, step {step, number}: {teaches}',
});
