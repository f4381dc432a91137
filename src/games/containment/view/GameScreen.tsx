import { AgencyScreen } from './AgencyScreen';
import { DuelScreen } from './duel/DuelScreen';
import { useKnown } from './hooks';

import { useMusic } from './useMusic';

export function GameScreen() {
  useMusic();
  return useKnown(({ duel }) => duel !== null) ? <DuelScreen /> : <AgencyScreen />;
}
