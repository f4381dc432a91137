import { useSingleton } from '../../../saves/useStored';
import { useSignal } from '../../../ui/signal';
import { useBackToClose } from '../../../ui/useBackToClose';
import { Designer } from './designer/Designer';
import { LevelList } from './levels/LevelList';
import { startScreen } from './library';
import { draftFormat } from '../formats';

function LoadedDesigner() {
  const draft = useSingleton(draftFormat);
  useBackToClose(() => startScreen.set('levels'));
  return draft && <Designer savedDraft={draft} />;
}

export const Start = () =>
  useSignal(startScreen) === 'levels' ? <LevelList /> : <LoadedDesigner />;
