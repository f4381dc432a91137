import { DIFFICULTY_IDS } from '../../src/games/plague/data/difficulties';
import { DIRECTOR_IDS } from '../../src/games/plague/data/director';
import { CAMPAIGN } from '../../src/games/plague/data/campaign';
import { PATHOGEN_IDS } from '../../src/games/plague/data/pathogens';
import { HABITS, PLANS } from './breeds';
import { commonest, ofWins, percentOf, percentWon, show, table, winsIn } from './figures';
import type { Trial } from './measure';
import { play, side, type Sample } from './sample';
import { search, type Breed } from './search';

const byDifficulty = (sample: Sample, bot: string, more?: Partial<Trial>) =>
  table(DIFFICULTY_IDS, async (difficulty) =>
    percentWon(await play(sample, bot, { difficulty }, more)),
  );

/** The search's races are short, so it can drop its start for one that is no better. Both are shown. */
const lazy =
  <T>(breed: Breed<T>) =>
  async (sample: Sample) => {
    const found = await search(breed, { difficulty: 'normal' }, sample);
    console.log(JSON.stringify(found));
    const rowOf = (one: T) => byDifficulty(sample, breed.trialOf(one).bot, breed.trialOf(one));
    show(`Percent won by ${breed.trialOf(found).bot}, on seeds that the search never saw`, {
      known: await rowOf(breed.starts[0]),
      ...(found !== breed.starts[0] && { found: await rowOf(found) }),
    });
  };

async function adaptive(sample: Sample) {
  const games = await table(DIFFICULTY_IDS, (difficulty) =>
    play(sample, 'adaptive', { difficulty }),
  );
  const takingFirst = await play(
    sample,
    'adaptive',
    { difficulty: 'brutal' },
    { orders: { choose: 'first' } },
  );
  show(
    'adaptive',
    await table([...DIFFICULTY_IDS, 'brutal, taking the first'], (row) => {
      const played = games[row] ?? takingFirst;
      return {
        'won, %': percentWon(played),
        days: ofWins(played, ({ days }) => days),
        points: ofWins(played, ({ points }) => points),
      };
    }),
  );
  const wins = winsIn(games.normal);
  const ended = wins
    .flatMap(({ intents }) => intents)
    .filter(({ outcome }) => outcome !== 'pending');
  show('Its wins on normal (medians, unless a percentage)', {
    'longest stretch with no command but pops, days': ofWins(wins, (game) => game.longestLull),
    'DNA left': ofWins(wins, (game) => game.dna),
    'commands besides pops': ofWins(wins, (game) => game.commands.length),
    intents: ofWins(wins, (game) => game.intents.length),
    'intents that land, %': percentOf(ended, ({ outcome }) => outcome === 'landed'),
    'commonest lethal family': commonest(wins, (game) => [game.family]),
    'commonest adaptation': commonest(wins, (game) => game.adaptations),
    'graded S, %': percentOf(wins, ({ grade }) => grade === 'S'),
  });
  const all = Object.values(games).flat();
  show(
    'Percent won against each Director, on all difficulties',
    await table(DIRECTOR_IDS, (id) => percentWon(all.filter(({ director }) => director === id))),
  );
}

async function others(sample: Sample) {
  const bots = ['stealth', 'loud', 'wave', 'idle', 'random', 'rush'];
  show(
    'Percent won on normal',
    await table(bots, async (bot) => percentWon(await play(side(sample, 0.3), bot, {}))),
  );
}

async function pathogens(sample: Sample) {
  show(
    'Each pathogen on normal',
    await table(PATHOGEN_IDS, async (pathogen) => {
      const games = await play(side(sample), 'adaptive', { pathogen });
      return {
        'adaptive won, %': percentWon(games),
        points: ofWins(games, ({ points }) => points),
        'habit won, %': percentWon(await play(side(sample), 'habit', { pathogen })),
      };
    }),
  );
}

async function scenarios(sample: Sample) {
  const few = side(sample, 0.1);
  show(
    `Each scenario, over ${few.runs} seeds`,
    await table(CAMPAIGN, async (scenario) => {
      for (const bot of ['adaptive', 'stealth', 'loud', 'wave']) {
        const games = await play(few, bot, { scenario });
        const wins = winsIn(games);
        if (wins.length > 0)
          return {
            bot,
            won: wins.length,
            'median, days': ofWins(games, ({ days }) => days),
            'fastest, days': Math.min(...wins.map(({ days }) => days)),
          };
      }
      return { bot: 'none' };
    }),
  );
}

async function race(sample: Sample) {
  const games = await play(side(sample), 'adaptive', {}, { checksRace: true });
  const trials = games.flatMap(({ rangesHeld }) => rangesHeld);
  console.log(
    `The cure's range held in ${trials.filter(Boolean).length} of ${trials.length} games left alone`,
  );
}

export const PARTS: Record<string, (sample: Sample) => Promise<void>> = {
  adaptive,
  habit: lazy(HABITS),
  rote: lazy(PLANS),
  others,
  pathogens,
  scenarios,
  race,
};
