import { gameHooks } from '../../../shell/hooks';
import { wordedRules } from '../words';

export const { useGame, useLiveRun, useSend } = gameHooks(wordedRules);
