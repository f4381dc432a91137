import { gameHooks } from '../../../shell/hooks';
import { rules } from '../rules';

export const { useGame, useLiveRun, useSend } = gameHooks(rules);
