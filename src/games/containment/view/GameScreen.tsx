import { AgencyScreen } from './AgencyScreen';
import { DuelScreen } from './duel/DuelScreen';
import { useKnown } from './hooks';

export const GameScreen = () =>
  useKnown(({ duel }) => duel !== null) ? <DuelScreen /> : <AgencyScreen />;
