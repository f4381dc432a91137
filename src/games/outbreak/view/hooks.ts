import { gameHooks } from '../../../shell/hooks';
import { wordedRules } from '../words';

export const { useGame, useRun, useLiveRun, useSend } = gameHooks(wordedRules);

/** Changes some settings, and says whether the rules allowed it. */
export function useSettings() {
  const settings = useGame((state) => state.settings);
  const send = useSend();
  return [
    settings,
    (changes: Partial<typeof settings>) => send({ type: 'set', settings: changes }),
  ] as const;
}
