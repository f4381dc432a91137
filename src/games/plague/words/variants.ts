import type { Line } from '../data/traits';
import type { Variant } from '../rules/mechanicsState';
import type { Birthplace } from '../rules/model/birthplaces';
import type { Named } from './sentences';
import { listOf, named } from './sentences';
import { traitName } from './traits';

const LETTERS =
  'Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Pi Rho Sigma Tau Upsilon Phi Chi Psi Omega'.split(
    ' ',
  );

/** The founder, number 0, has no letter. After the last letter they go round again: Alpha 2. */
export function variantName(number: number): string {
  if (number === 0) return 'The first strain';
  const round = Math.ceil(number / LETTERS.length);
  return `${LETTERS[(number - 1) % LETTERS.length]}${round > 1 ? ` ${round}` : ''}`;
}

export const BIRTHPLACE_WORDS: Record<Birthplace['why'], string> = {
  fast: 'Spreads fastest',
  lab: 'Starts at a laboratory',
  quiet: 'Out of sight',
  chase: 'Where the mutation began',
};

export const LINE_WORDS: Record<Line, Named> = {
  bird: named('Birds', 'Best in the cold. Cross any border.'),
  rodent: named('Rodents', 'Best in cities. Slip through closed ports.'),
  livestock: named('Livestock', 'Best on farms. Cross by land, and in ships.'),
  insect: named('Insects', 'Best in the warm. Blow in on the wind.'),
  blood: named('Blood', 'Best in poor countries. Slips through closed airports.'),
  air: named('Air', 'Best in dry countries. Takes the plane.'),
  water: named('Water', 'Best in humid countries. Takes the boat.'),
  lungs: named('Lungs', 'Cold cities'),
  gut: named('Gut', 'Poor countries'),
  veins: named('Veins', 'Fast, and frightening'),
  nerves: named('Nerves', 'Slow the labs'),
  skin: named('Skin', 'Catching, and plain to see'),
};

/** What sets a variant apart from its parent. */
export function changesIn(lineage: Variant[], number: number): string {
  const [was, is] = [lineage[number - 1].symptoms, lineage[number].symptoms];
  const gained = listOf(is.filter((id) => !was.includes(id)).map(traitName));
  const lost = listOf(was.filter((id) => !is.includes(id)).map(traitName));
  return [gained && `Gains ${gained}.`, lost && `Loses ${lost}.`].filter(Boolean).join(' ');
}
