import type { GENE_SLOTS } from '../data/edition2/genes';
import { listOf, named, type Named } from './sentences';

export const SLOT_WORDS: Record<(typeof GENE_SLOTS)[number], Named> = {
  home: named('Home', 'where it thrives'),
  travel: named('Travel', 'how it gets about'),
  coat: named('Coat', 'how it looks to a doctor'),
  appetite: named('Appetite', 'how it treats a host'),
  instinct: named('Instinct', 'its plays and variants'),
};

export const GENE_WORDS: Record<string, Named> = {
  commuter: named('Commuter', 'Happiest at rush hour.'),
  hayseed: named('Hayseed', 'Never took to the city.'),
  snowbird: named('Snowbird', 'Packed for one season.'),
  'private-patient': named('Private patient', 'Used to the best of care.'),
  hitchhiker: named('Hitchhiker', 'Any lorry will do.'),
  'duty-free': named('Duty free', 'Nothing to declare.'),
  'feather-dust': named('Feather dust', 'Prefers birds to people.'),
  barnacle: named('Barnacle', 'Goes where the hull goes.'),
  wallflower: named('Wallflower', 'Unnoticed, and underfed.'),
  'show-off': named('Show-off', 'Thrives on a bad press.'),
  'baby-face': named('Baby face', 'Looks simple. Is simple.'),
  'puzzle-box': named('Puzzle box', 'Hard to read, slow to rewrite.'),
  'good-guest': named('Good guest', 'Hates to see a host go.'),
  'short-temper': named('Short temper', 'Kills before introductions.'),
  gatecrasher: named('Gatecrasher', 'Leaves prints on every door.'),
  'slow-poison': named('Slow poison', 'Worse by the month, and it shows.'),
  gambler: named('Gambler', 'There is always another go.'),
  purebred: named('Purebred', 'Distrusts anything new.'),
  restless: named('Restless', 'Changes, asked or not.'),
  perfectionist: named('Perfectionist', 'Measures twice, coughs once.'),
};

export const geneNames = (ids: readonly string[]) => listOf(ids.map((id) => GENE_WORDS[id].name));
