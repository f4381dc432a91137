import { gameHooks } from '../../../shell/hooks';
import { useSession } from '../../../shell/session';
import { rules } from '../rules';

export const { useGame, useRun, useLiveRun, useSend } = gameHooks(rules);

/** Changes some settings, and says whether the rules allowed it. */
export function useSettings() {
  const settings = useGame((state) => state.settings);
  const send = useSend();
  return [
    settings,
    (changes: Partial<typeof settings>) => send({ type: 'set', settings: changes }),
  ] as const;
}

/** Begins a run on a fresh field, with the present settings. */
export function useFreshField() {
  const { start } = useSession();
  const live = useLiveRun();
  return () => start({ ...live.get().state.settings, preset: live.get().setup.preset });
}
