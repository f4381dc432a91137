import { freshSeed } from '../../../../platform/seed';
import { takeSeedFromRoute } from '../../../../platform/route';
import { duelSlot } from '../../../../saves/slots';
import { attempt } from '../../../../shell/attempt';
import { newRun, playIn } from '../../../../shell/newRuns';
import { useSession } from '../../../../shell/session';
import { forNewGame, type Setup } from '../../rules/setup';
import { wordedRules } from '../../words';

/** A duel by link gets a slot of its own, so that it replaces no game. */
export function useBeginDuel() {
  const { start } = useSession();
  return (terms: Pick<Setup, 'seat' | 'against' | 'name'>) => {
    const setup = forNewGame({ ...terms, duel: true });
    if (terms.against !== 'link') return start(setup);
    const seed = takeSeedFromRoute() ?? freshSeed();
    void attempt(() => playIn(wordedRules, duelSlot(seed), newRun(wordedRules, setup, seed)));
  };
}
