import { sum } from '../../../engine/numbers';
import type { Status } from '../../../engine/rules';
import { CLASSIC, LEVELS, SCORE, STANDARD } from '../data/balance';
import { NO_ROLE, ROLES, type RoleId } from '../data/roles';
import { STRAINS, type Strain } from '../data/strains';
import { NETWORKS } from './network';
import type { Position } from './state';

export const isClassic = ({ rules }: Position) => rules === 'classic';
export const networkIn = ({ rules }: Position) => NETWORKS[rules];
export const strainsIn = (position: Position): readonly Strain[] =>
  isClassic(position) ? [CLASSIC.strain] : STRAINS;

export const seatToPlay = ({ turn, players }: Position) => (turn - 1) % players.length;
export const here = (position: Position) => position.players[seatToPlay(position)].city;
export const roleOf = ({ role }: { role: RoleId | null }) => (role ? ROLES[role] : NO_ROLE);
export const roleToPlay = (position: Position) => roleOf(position.players[seatToPlay(position)]);

/** A shortest way by links for the player whose turn it is. */
export const routeTo = (position: Position, city: string) =>
  networkIn(position).routes[here(position)][city];

export function limitsOf(position: Position) {
  if (isClassic(position)) {
    return { cure: CLASSIC.cure, disease: CLASSIC.diseaseLimit, outbreaks: Infinity };
  }
  const { cure, outbreakLimit } = LEVELS[position.difficulty];
  return { cure, disease: STANDARD.diseaseLimit, outbreaks: outbreakLimit };
}

export const totalDisease = ({ disease }: Position) =>
  Object.values(disease).reduce((total, pieces) => total + pieces.length, 0);
export const totalResearch = ({ research }: Position) => sum(Object.values(research));

export const stepsToCure = (position: Position, strain: Strain) =>
  limitsOf(position).cure - position.research[strain];
export const isCured = (position: Position, strain: Strain) => stepsToCure(position, strain) === 0;

/** How many more samples of a strain its cure will take. */
export const samplesWanted = (position: Position, strain: Strain) =>
  Math.max(0, stepsToCure(position, strain) * STANDARD.samplesAStep - position.samples[strain]);

/** The strains with enough samples for a step of research, nearest to a cure first. */
export const readyStrains = (position: Position) =>
  STRAINS.filter(
    (strain) => !isCured(position, strain) && position.samples[strain] >= STANDARD.samplesAStep,
  ).sort((a, b) => position.research[b] - position.research[a]);

/** Flights between two labs are free of funds. */
export const flightFunds = (position: Position, to: string) =>
  [here(position), to].every((city) => position.labs.includes(city))
    ? 0
    : roleToPlay(position).flightFunds;

export type Ending = 'cured' | 'eradicated' | 'outbreaks' | 'overrun';

export function endingOf(position: Position): Ending | undefined {
  const limits = limitsOf(position);
  const disease = totalDisease(position);
  if (position.outbreaks >= limits.outbreaks) return 'outbreaks';
  if (disease >= limits.disease) return 'overrun';
  if (strainsIn(position).every((strain) => isCured(position, strain))) return 'cured';
  return disease === 0 ? 'eradicated' : undefined;
}

export function statusOf(position: Position): Status {
  const ending = endingOf(position);
  if (!ending) return 'playing';
  return ending === 'cured' || ending === 'eradicated' ? 'won' : 'lost';
}

export function scoreOf(position: Position): number {
  const research = totalResearch(position) * SCORE.researchStep;
  if (statusOf(position) !== 'won') return research;
  const penalties = position.turn * SCORE.turn + position.outbreaks * SCORE.outbreak;
  return research + Math.max(0, SCORE.win + penalties);
}
