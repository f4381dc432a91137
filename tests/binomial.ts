import { range } from '../src/engine/numbers';

/** How often chance alone may break one bound. Forty bounds then cry wolf in under 0.5% of runs. */
const FALSE_ALARM = 1e-4;

/**
 * The chance of each number of wins in `games`, after `won` of `played` were measured. It is the
 * binomial widened by the measurement's own error: the beta-binomial.
 */
function chancesOf(games, won, played) {
  let chances = [1];
  for (const game of range(games)) {
    const next = Array(game + 2).fill(0);
    chances.forEach((chance, wins) => {
      const winning = (won + wins + 1) / (played + game + 2);
      next[wins] += chance * (1 - winning);
      next[wins + 1] += chance * winning;
    });
    chances = next;
  }
  return chances;
}

function lengthOfTail(chances) {
  let total = 0;
  return chances.findIndex((chance) => (total += chance) > FALSE_ALARM);
}

/** The fewest and most wins in `games` that agree with a rate of `percent`, measured over `played`. */
export function likelyWins(games, percent, played) {
  const chances = chancesOf(games, (percent * played) / 100, played);
  return { least: lengthOfTail(chances), most: games - lengthOfTail(chances.toReversed()) };
}
