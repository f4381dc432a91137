import { gameHooks } from '../../../shell/hooks';
import { rules } from '../rules';
import type { Command, Setup } from '../rules/setup';
import type { State } from '../rules/state';

export const { useGame, useRun, useLiveRun, useSend } = gameHooks<Setup, State, Command>(rules);

export const useWholeState = () => useGame((state) => state);
