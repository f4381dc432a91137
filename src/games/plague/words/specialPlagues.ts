import type { Mood } from '../data/news';
import type { PathogenId } from '../data/pathogens';
import type { Power } from '../data/traits';
import type { Turn } from '../rules/story';
import { named, type Named } from './sentences';

export const TURN_WORDS: Record<Turn, string[]> = {
  rose: ['A mortuary in {place} reports a discrepancy in the count'],
  fortified: [
    'The walls go up in {place}',
    'Bricklayers are knighted as a fortress rises in {place}',
    'The drawbridge returns to {place}',
  ],
  breached: [
    'The walls come down in {place}',
    'Somebody in {place} leaves the side gate open',
    'The fortress in {place} stops answering the radio',
  ],
  hordeArrived: [
    'A horde reaches {place}',
    'Visitor numbers soar in {place}',
    'A horde arrives in {place}, hungry after the trip',
  ],
  ruled: [
    'Every vote in {place} is now unanimous',
    'The opposition in {place} has come round',
    'Nobody in {place} has argued for a week',
  ],
  blocFormed: [
    'Free countries close ranks around {place}',
    'A free bloc is signed in {place}, after everyone is asked to blink',
  ],
  blocBroken: ['The bloc around {place} agrees that it was all a misunderstanding'],
};

/** These stand in place of the first lines of the usual news with no effect. */
export const OWN_FILLER: Partial<Record<PathogenId, Partial<Record<Mood, string[]>>>> = {
  zombie: {
    worried: [
      'Undertakers withdraw their lifetime guarantee',
      'Court asked whether a will can be contested by its author',
      'Pension funds report a troubling trend',
      'Cemeteries move the locks to the outside',
      'Running clubs see record membership',
      'Minister insists that the late minister is only resting',
    ],
    dying: [
      'Commuters on the 8.15 look much as they always did',
      'Treadmills placed around the house prove surprisingly effective',
      'Census gives up on the word “population”',
      'Shopping centres are as busy as ever',
      'Stairs named invention of the year',
    ],
  },
  worm: {
    worried: [
      'Comment sections turn civil; experts alarmed',
      'Family gets through a whole holiday without a quarrel',
      'Jury returns its verdict before the trial, in harmony',
      'Poker is abandoned as pointless',
      'Choirs have never sounded better',
      'Pollsters now ask just one person',
      'Four-way junction negotiated without a single horn',
      'Border guards told to ask whether anyone disagrees',
      'Teenager tidies room; parents call the helpline',
      'Strangers keep finishing each other’s sentences',
    ],
  },
};

export const OWN_TRAIT_WORDS: Record<string, Named> = {
  'dinner-bell': named('Dinner bell', 'One groans, and the rest look up.'),
  'long-stride': named('Long stride', 'They never stop for the night, or for anything.'),
  stampede: named('Stampede', 'Those at the back have not heard about the wall.'),
  'light-sleepers': named('Light sleepers', 'More of the dead think better of it.'),
  'shallow-graves': named('Shallow graves', 'Nobody has the time to dig six feet.'),
  appetite: named('Appetite', 'They wake up wanting breakfast.'),
  'second-wind': named('Second wind', 'It turns out that they can run.'),
  leathery: named('Leathery', 'The sun cures them, in the other sense.'),
  torpor: named('Torpor', 'With nobody to eat, they stand still and wait.'),
  seabed: named('Seabed walkers', 'They had not been breathing anyway.'),
  'pile-up': named('Pile-up', 'Enough of them make a ramp.'),
  'old-habits': named('Old habits', 'Some remember door handles. One remembers the code.'),
  handshake: named('Firm handshake', 'It lasts a moment longer than you would like.'),
  motorcade: named('Motorcade', 'Crowds line the road, and are all waved at.'),
  'state-visit': named('State visit', 'A banquet for two thousand, from one kitchen.'),
  inkling: named('Inkling', 'It begins as an idea that you might have had yourself.'),
  conviction: named('Conviction', 'You have never been so sure of anything.'),
  'small-talk': named('Small talk', 'The ruled learn to mention the weather.'),
  blinking: named('Blinking', 'About fifteen times a minute, and not all together.'),
  'good-news': named('Good news', 'The ruled would love you to meet someone.'),
  doorstepping: named('Doorstepping', 'They come in pairs, and have all afternoon.'),
  'warm-smile': named('Warm smile', 'It very nearly reaches the eyes.'),
  agenda: named(
    'Point of order',
    'Friends in the secretariat keep the free arguing about the seating.',
  ),
  'one-mind': named('One mind', 'There is only room for one, and the fit is tight.'),
};

/** What a power changes, and whether more of it means less of that. */
export const POWER_WORDS: Record<Power, [label: string, sign: 1 | -1]> = {
  rising: ['Of the dead rise', 1],
  hunting: ['Speed of the hunt', 1],
  keeping: ['Rot', -1],
  drying: ['Extra rot in heat', -1],
  fasting: ['Starving', -1],
  wading: ['Losses at sea', -1],
  battering: ['Force against a fortress', 1],
  sway: ['Speed of taking minds', 1],
  disguise: ['What the free learn', -1],
  zeal: ['Of a ruled country infected a day', 1],
  charm: ['Odds of an envoy', 1],
  discord: ['Time between blocs', 1],
};
