import type { Named } from './sentences';
import { named } from './sentences';

export const TWIST_WORDS: Record<string, Named> = {
  'long-winter': named('A long winter', 'Spring has been postponed.'),
  'hot-year': named('A hot year', 'Every record falls, and the mosquitoes move north.'),
  'cruise-boom': named('A cruise boom', 'Everybody is at sea, and at the buffet.'),
  'cheap-skies': named('Cheap skies', 'A flight costs less than the sandwich on it.'),
  'hard-borders': named('Hard borders', 'Nobody trusts the neighbours. Only birds cross freely.'),
  'silent-spring': named('A silent spring', 'The birds are gone, and nothing eats the insects.'),
  'great-flocks': named('Great flocks', 'The sky is dark with birds, and empty of flies.'),
  'rat-year': named('The year of the rat', 'The bins are full and the barns are bare.'),
  'meat-boom': named('A meat boom', 'More herds than ever, and a cat in every shed.'),
  'clean-taps': named('Clean taps', 'The plumbing was fixed at last. Nobody thought about towels.'),
  'mask-habit': named('The mask habit', 'People cover their faces, and forget their hands.'),
  'sleepless-age': named('A sleepless age', 'Nerves are thin, and everyone takes iron.'),
  'bare-clinics': named('Bare clinics', 'Needles are rinsed and used again.'),
  'wonder-drug': named(
    'A wonder drug',
    'It works on nearly everything, so research has gone slack.',
  ),
  'full-blood-banks': named(
    'Full blood banks',
    'Every drop is screened, and every city is smoggy.',
  ),
  'gene-rush': named('A gene rush', 'Loose DNA is everywhere, and so are the people who study it.'),
};
