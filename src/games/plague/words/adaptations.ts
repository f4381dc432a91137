import type { Named } from './sentences';
import { named } from './sentences';

export const ADAPTATION_WORDS: Record<string, Named> = {
  'frequent-flyer': named('Frequent flyer', 'At home in a cabin, and seasick.'),
  'sea-legs': named('Sea legs', 'It likes a long voyage, and hates dry air.'),
  'winter-coat': named('Winter coat', 'There is no taking it off.'),
  'sun-seeker': named('Sun seeker', 'It has never seen snow, and does not care to.'),
  'sloppy-copies': named('Sloppy copies', 'Quick work, with mistakes.'),
  'slow-burn': named('Slow burn', 'In no hurry, and hard to spot.'),
  'decoy-coat': named('Decoy coat', 'Confusing under a microscope, and clumsy outside one.'),
  'harmless-look': named('Harmless look', 'Nobody is frightened, and nothing much happens.'),
  glutton: named('Glutton', 'It takes more from each host, and it shows.'),
  'born-liar': named('Born liar', 'Its carriers look well. Its genome is an open book.'),
  'ward-bug': named('Ward bug', 'It thrives in good hospitals, and misses them elsewhere.'),
  backwoods: named('Backwoods', 'It prefers a barn to a bus.'),
  'hasty-strains': named(
    'Hasty strains',
    'Each variant shoulders out the last, and leaves samples.',
  ),
  stowaways: named('Stowaways', 'It can wait a long time in a crate.'),
  ringleader: named('Ringleader', 'Always has another plan, and never any money.'),
  'deep-roots': named('Deep roots', 'It keeps its hosts on their feet.'),
  'brain-fog': named('Brain fog', 'Researchers forget what they came in for. So does the disease.'),
  miser: named('Miser', 'It saves on everything, disguises included.'),
  'scorched-earth': named('Scorched earth', 'It kills before it has made plans.'),
  lingering: named('Lingering', 'It stays for the last guest.'),
  'under-the-door': named('Under the door', 'No seal is perfect. Nor is its disguise.'),
  'last-disguise': named('Last disguise', 'One more mask, at some cost to its appetite.'),
  'killing-frost': named('Killing frost', 'Worse where it is cold, and kinder where it is poor.'),
  scavenger: named('Scavenger', 'It lives on the dead, and makes fewer of them.'),
};
