import { useSingleton } from '../../../../saves/useStored';
import { Dialog } from '../../../../ui/Dialog';
import type { Level } from '../../rules/levels';
import { LevelCard } from '../levels/LevelCard';
import styles from '../levels/LevelList.module.css';
import { useLibrary } from '../library';
import { recordsFormat, standingOf } from '../../records';

export function LoadDialog({
  onLoad,
  onClose,
}: {
  onLoad: (level: Level) => void;
  onClose: () => void;
}) {
  const library = useLibrary() ?? [];
  const records = useSingleton(recordsFormat) ?? recordsFormat.initial;
  const ownFirst = [...library.filter(({ id }) => !id), ...library.filter(({ id }) => id)];
  return (
    <Dialog title="Load a level" size="large" onClose={onClose}>
      <div className={styles.cards}>
        {ownFirst.map((level) => (
          <LevelCard
            key={level.name}
            level={level}
            standing={standingOf(records, level)}
            onClick={() => {
              onLoad(level);
              onClose();
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}
