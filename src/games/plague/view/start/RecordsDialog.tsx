import { Lock, Sparkles, Trophy, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useSingleton } from '../../../../saves/useStored';
import { Dialog } from '../../../../ui/Dialog';
import { Segmented } from '../../../../ui/fields';
import { formatWhole } from '../../../../ui/format';
import { Fact, Quiet, Stack } from '../../../../ui/layout';
import { COMBOS } from '../../data/combos';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../../data/difficulties';
import { PATHOGEN_IDS, PATHOGENS } from '../../data/pathogens';
import { TRAIT } from '../../data/traits';
import { recordsFormat } from '../../formats';
import { ACHIEVEMENTS } from '../../rules/achievements';
import type { Records } from '../../rules/records';
import styles from './Start.module.css';

const TABS = [
  { value: 'achievements', label: 'Achievements' },
  { value: 'bests', label: 'Bests' },
  { value: 'combos', label: 'Combinations' },
] as const;

export function RecordsDialog({ onClose }: { onClose: () => void }) {
  const records = useSingleton(recordsFormat) ?? recordsFormat.initial;
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('achievements');
  const combos = COMBOS.map(({ id, name, symptoms }) => {
    const parts = symptoms.map((symptom) => TRAIT[symptom].name);
    return records.combos.includes(id)
      ? { id, name, description: parts.join(' + ') }
      : { id, name: 'Undiscovered', description: `${parts[0]} + …` };
  });
  return (
    <Dialog title="Records" size="large" onClose={onClose}>
      <Stack>
        <Segmented label="Records" options={TABS} value={tab} onChange={setTab} />
        {tab === 'achievements' && (
          <Collection items={ACHIEVEMENTS} earned={records.achievements} icon={Trophy} />
        )}
        {tab === 'combos' && <Collection items={combos} earned={records.combos} icon={Sparkles} />}
        {tab === 'bests' && <Bests bests={records.bests} />}
      </Stack>
    </Dialog>
  );
}

function Collection(props: {
  items: { id: string; name: string; description: string }[];
  earned: string[];
  icon: LucideIcon;
}) {
  return (
    <ul className={styles.achievements}>
      {props.items.map(({ id, name, description }) => {
        const isEarned = props.earned.includes(id);
        const Icon = isEarned ? props.icon : Lock;
        return (
          <li key={id} className={isEarned ? styles.earned : undefined}>
            <Icon size={20} role="img" aria-label={isEarned ? 'Earned' : 'Not earned'} />
            <div>
              <strong>{name}</strong>
              <Quiet>{description}</Quiet>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Bests({ bests }: Pick<Records, 'bests'>) {
  const lines = PATHOGEN_IDS.flatMap((pathogen) =>
    DIFFICULTY_IDS.flatMap((difficulty) => {
      const best = bests[`${pathogen}/${difficulty}`];
      if (!best) return [];
      const fastest = best.fastestWin === null ? 'no win yet' : `won in ${best.fastestWin} days`;
      return {
        label: `${PATHOGENS[pathogen].name}, ${DIFFICULTIES[difficulty].name.toLowerCase()}`,
        value: `${formatWhole(best.score)} · ${fastest}`,
      };
    }),
  );
  if (lines.length === 0)
    return <Quiet>Finish a game, won or lost, and its score will stand here.</Quiet>;
  return (
    <div>
      {lines.map((line) => (
        <Fact key={line.label} {...line} />
      ))}
    </div>
  );
}
