import { COUNTRIES } from '../../../world/countries';
import { PATHOGEN_IDS, PATHOGENS } from '../data/pathogens';
import { TRAIT } from '../data/traits';
import { profileOf } from './model/profile';
import { recordedDays } from './model/record';
import { totalsOf } from './model/totals';
import { starsOf } from './score';
import type { State } from './state';

export interface Achievement {
  id: string;
  name: string;
  description: string;
  /** Asked of a finished game. */
  isEarned(state: State): boolean;
}

const won = ({ world }: State) => world.ending === 'goal' && !world.scenario;
const originOf = ({ world }: State) => COUNTRIES[world.arrivals[0].country];
const everOwned = ({ mutations }: State, prefix: string) =>
  mutations.everOwned.some((id) => id.startsWith(prefix));

const achievement = (
  id: string,
  name: string,
  description: string,
  isEarned: Achievement['isEarned'],
): Achievement => ({ id, name, description, isEarned });

export const ACHIEVEMENTS: Achievement[] = [
  achievement('first-win', 'Peace and quiet', 'Win a game.', won),
  ...PATHOGEN_IDS.map((id) =>
    achievement(
      `win-${id}`,
      `${PATHOGENS[id].name} specialist`,
      `Win as ${PATHOGENS[id].name.toLowerCase()} on normal or harder.`,
      (state) => won(state) && state.disease.pathogen === id && state.world.difficulty !== 'casual',
    ),
  ),
  achievement(
    'brutal',
    'Bad bedside manner',
    'Win on brutal.',
    (state) => won(state) && state.world.difficulty === 'brutal',
  ),
  achievement(
    'extreme',
    'Beyond help',
    'Win on extreme.',
    (state) => won(state) && state.world.difficulty === 'extreme',
  ),
  achievement(
    'year',
    'Annual report',
    'Win within 365 days.',
    (state) => won(state) && state.world.day <= 365,
  ),
  achievement(
    'photo-finish',
    'Photo finish',
    'Win with the cure at 95% or more.',
    (state) => won(state) && state.cure.progress >= 95,
  ),
  achievement(
    'unprepared',
    'Caught napping',
    'Win with the cure under 40%.',
    (state) => won(state) && state.cure.progress < 40,
  ),
  achievement(
    'small-start',
    'Humble beginnings',
    'Win from a country of under 200,000 people.',
    (state) => won(state) && originOf(state).population < 200_000,
  ),
  achievement(
    'grounded',
    'No wings',
    'Win without birds or droplets.',
    (state) => won(state) && !everOwned(state, 'bird') && !everOwned(state, 'air'),
  ),
  achievement(
    'no-regrets',
    'No regrets',
    'Win without selling a trait.',
    (state) => won(state) && state.history.changes.every(({ kind }) => kind !== 'devolved'),
  ),
  achievement(
    'loud',
    'Nothing to hide',
    'Win after reaching a severity of 20 before a million cases.',
    (state) =>
      won(state) &&
      recordedDays(state.history).some(
        ({ infected, dead, stats }) => stats[1] >= 20 && infected + dead < 1e6,
      ),
  ),
  achievement(
    'everywhere',
    'Well travelled',
    'Reach every country.',
    ({ world }) => world.arrivals.length === COUNTRIES.length,
  ),
  achievement(
    'birds',
    'Air mail',
    'Reach twenty countries by bird in one game.',
    ({ world }) => world.arrivals.filter(({ way }) => way === 'birds').length >= 20,
  ),
  achievement(
    'combos',
    'Side effects',
    'Find four combinations in one game.',
    ({ mutations }) => mutations.combosFound.length >= 4,
  ),
  achievement(
    'textbook',
    'Textbook case',
    'End a game with twenty symptoms.',
    ({ mutations }) => mutations.owned.filter((id) => TRAIT[id].branch === 'symptom').length >= 20,
  ),
  achievement(
    'overkill',
    'Overkill',
    'End a game with a lethality of 150.',
    (state) => profileOf(state).lethality >= 150,
  ),
  achievement(
    'bubbles',
    'Bubble wrap',
    'Pop sixty bubbles in one game.',
    ({ disease }) => disease.bubblesPopped >= 60,
  ),
  achievement(
    'near-miss',
    'There is always one',
    'Lose with 99% of the world dead.',
    ({ world }) => world.ending !== 'goal' && totalsOf(world).deadShare >= 0.99,
  ),
  achievement(
    'too-keen',
    'Too keen',
    'Burn out without leaving home.',
    ({ world }) => world.ending === 'burntOut' && world.arrivals.length === 1,
  ),
  achievement(
    'three-stars',
    'By the script',
    'Earn three stars in a scenario.',
    (state) => starsOf(state) === 3,
  ),
];
