import type { DifficultyId } from '../data/difficulties';
import type { LADDER } from '../data/edition2/scenarios';
import type { Edition } from '../data/edition';
import type { EditionId } from '../data/editions';
import type { PathogenId } from '../data/pathogens';
import { named, type Named } from './sentences';

export const PATHOGEN_WORDS: Record<PathogenId, Named> = {
  bacteria: named('Bacteria', 'Hardy in any weather, with no bad habits. The place to start.'),
  virus: named('Virus', 'Quick, and mutates often. Removing a trait costs DNA.'),
  fungus: named('Fungus', 'Travels badly, but can burst spores into far countries.'),
  parasite: named('Parasite', 'Hard to notice, but earns little DNA.'),
  prion: named('Prion', 'Slow to spread and to kill, and hard to cure.'),
  nanite: named('Nanite', 'Escaped from a lab that wants it back. The cure starts on day one.'),
  engineered: named(
    'Engineered',
    'Built to kill and to resist a cure. Its lethality rises by itself, ready or not.',
  ),
  zombie: named(
    'Zombie',
    'Its dead get up and hunt. March them on the fortresses that the living build.',
  ),
  worm: named(
    'Mindworm',
    'It takes minds, not lives. Rule everyone before the free learn to spot you.',
  ),
};

export const DIFFICULTY_WORDS: Record<DifficultyId, Named> = {
  casual: named(
    'Casual',
    'Nobody closes a border until it is too late, and check-ups are for other people.',
  ),
  normal: named(
    'Normal',
    'Governments watch their neighbours, and routine tests find even a quiet disease.',
  ),
  brutal: named(
    'Brutal',
    'Rich countries screen travellers from day one, no measure is ever lifted, and sales refund less.',
  ),
  extreme: named(
    'Extreme',
    'As brutal, but aid equips the poorest countries, and the laboratories never rest.',
  ),
};

export function difficultyText({ difficulties }: Edition, id: DifficultyId): string {
  const { description } = DIFFICULTY_WORDS[id];
  const { vigilance } = difficulties[id];
  return vigilance
    ? `${description} Research starts by day ${vigilance.latestStart}.`
    : description;
}

export const EDITION_NAMES: Record<EditionId, string> = { 1: 'Classic', 2: 'Living world' };

export const RUNG_NAMES: Record<keyof typeof LADDER, string> = {
  gentle: 'Gentle',
  fair: 'Fair',
  hard: 'Hard',
  veryHard: 'Very hard',
};
