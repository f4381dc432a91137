import { useEffect, useMemo, useState } from 'react';
import { Provider } from 'react-redux';
import { runFormat } from '../../formats/runFormat';
import type { StoredItem } from '../../platform/database';
import { read, storageOutage } from '../../platform/storage';
import { readStoredItem } from '../../saves/storedItems';
import { slotKey, type Slot } from '../../saves/slots';
import { InLanguage } from '../../ui/InLanguage';
import { useSignal } from '../../ui/signal';
import type { Game } from '../game';
import { UnderStrip } from '../Notice';
import { openGame, type OpenGame } from './openGame';
import { Screens } from './Screens';
import { SlotStrip, UnsavedStrip } from './SlotStrip';
import { StaleDialog } from './StaleDialog';
import { UnreachableSave, UnreadableSave } from './UnreadableSave';

interface Props {
  game: Game;
  slot: Slot;
}

/** Gives a game its store, its clock and its saves. */
export function GameHost(props: Props) {
  const [openings, setOpenings] = useState(0);
  return <Opening key={openings} {...props} onReopen={() => setOpenings(openings + 1)} />;
}

function Opening({ game, slot, onReopen }: Props & { onReopen(): void }) {
  const format = useMemo(() => runFormat(game.rules, 'autosave'), [game]);
  const [opened, setOpened] = useState<OpenGame>();
  const [unreadable, setUnreadable] = useState<{ stored: StoredItem; fault: Error }>();
  const [isUnreachable, setUnreachable] = useState(false);
  const playUnsaved = () => setOpened(openGame(game, slot, undefined, false));

  useEffect(() => {
    void read(slotKey(game.rules.id, slot)).then((stored) => {
      if (!stored && storageOutage.get() === 'unreachable') return setUnreachable(true);
      if (!stored) return setOpened(openGame(game, slot));
      const { item, fault } = readStoredItem(format, stored);
      if (fault) setUnreadable({ stored, fault });
      else setOpened(openGame(game, slot, { stored, run: item.data }));
    });
  }, [game, slot, format]);

  if (opened) return <Hosted opened={opened} onReopen={onReopen} />;
  if (isUnreachable) return <UnreachableSave onRetry={onReopen} onPlayUnsaved={playUnsaved} />;
  return (
    unreadable && (
      <UnreadableSave
        {...unreadable}
        format={format}
        slot={slot}
        onMended={onReopen}
        onPlayUnsaved={playUnsaved}
      />
    )
  );
}

function Hosted({ opened, onReopen }: { opened: OpenGame; onReopen(): void }) {
  const { game, slot, store, saves } = opened;
  const isStale = useSignal(opened.isStale);
  const strip = (
    <>
      {!saves && <UnsavedStrip />}
      {(slot === 'daily' || slot === 'side') && <SlotStrip game={game} slot={slot} />}
    </>
  );
  return (
    <Provider store={store}>
      <InLanguage>
        <UnderStrip strip={strip}>
          <Screens opened={opened} />
        </UnderStrip>
        {isStale && <StaleDialog rules={game.rules} onReopen={onReopen} />}
      </InLanguage>
    </Provider>
  );
}
