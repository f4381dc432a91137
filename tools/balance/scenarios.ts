import { range } from '../../src/engine/numbers';
import { LADDER } from '../../src/games/plague/data/edition2/scenarios';
import { NEWEST } from '../../src/games/plague/data/editions';
import { starsOf } from '../../src/games/plague/rules/score';
import { progressBar } from '../sim/progress';
import { ofWins, percent, table } from './figures';
import { measure } from './measure';
import { KNOWN_PLANS } from './plans';

const SKILLED = ['adaptive', 'stealth', 'loud', 'wave'];

/** The next bot is tried only if the one before never won. */
export function scenarios({ runs, seed }: { runs: number; seed: string }) {
  const ids = Object.values(LADDER).flat();
  const advance = progressBar(ids.length);
  const play = (scenario: string, bot: string) =>
    range(runs).map((index) =>
      measure({
        bot,
        setup: { edition: NEWEST, scenario },
        seed: `${seed}-${index}`,
        orders: bot === 'rote' ? { plan: KNOWN_PLANS[0] } : {},
      }),
    );
  function firstToWin(id: string) {
    for (const bot of SKILLED) {
      const games = play(id, bot);
      if (games.some(({ won }) => won)) return { bot, games };
    }
    return { bot: 'none', games: [] };
  }
  const rows = table(ids, (id) => {
    const { bot, games } = firstToWin(id);
    const rote = percent(play(id, 'rote'));
    advance();
    return {
      bot,
      'won, %': percent(games),
      'median win, days': ofWins(games, 'days'),
      'fastest, days': Math.min(...games.filter(({ won }) => won).map(({ days }) => days)),
      'three stars, games': games.filter(({ run }) => starsOf(run.state) === 3).length,
      'rote won, %': rote,
    };
  });
  console.log(`Each scenario, over ${runs} seeds`);
  console.table(rows);
}
