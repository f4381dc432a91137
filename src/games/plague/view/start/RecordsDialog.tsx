import { Lock, Sparkles, Trophy, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useSingleton } from '../../../../saves/useStored';
import { Dialog } from '../../../../ui/Dialog';
import { Segmented } from '../../../../ui/fields';
import { formatWhole } from '../../../../ui/format';
import { Fact, Quiet, Stack } from '../../../../ui/layout';
import { DIFFICULTY_IDS } from '../../data/difficulties';
import type { EditionId } from '../../data/editions';
import { EDITION_IDS, EDITIONS } from '../../data/editions';
import { PATHOGEN_IDS } from '../../data/pathogens';
import { recordsFormat } from '../../formats';
import { ACHIEVEMENTS } from '../../rules/achievements';
import type { EditionRecords } from '../../rules/records';
import { recordsIn } from '../../rules/records';
import { ACHIEVEMENT_WORDS } from '../../words/achievements';
import { COMBO_WORDS } from '../../words/combos';
import { DIFFICULTY_WORDS, EDITION_NAMES, PATHOGEN_WORDS } from '../../words/setups';
import { traitName } from '../../words/traits';
import styles from './Start.module.css';

const TABS = [
  { value: 'achievements', label: 'Achievements' },
  { value: 'bests', label: 'Bests' },
  { value: 'combos', label: 'Combinations' },
] as const;

const EDITION_OPTIONS = EDITION_IDS.toReversed().map((id) => ({
  value: String(id),
  label: EDITION_NAMES[id],
}));

export function RecordsDialog({ opensOn, onClose }: { opensOn: EditionId; onClose: () => void }) {
  const [edition, setEdition] = useState(opensOn);
  const records = recordsIn(useSingleton(recordsFormat), edition);
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('achievements');
  const combos = EDITIONS[edition].combos.map(({ id, symptoms }) => {
    const parts = symptoms.map((symptom) => traitName(symptom));
    return records.combos.includes(id)
      ? { id, name: COMBO_WORDS[id].name, description: parts.join(' + ') }
      : { id, name: 'Undiscovered', description: `${parts[0]} + …` };
  });
  return (
    <Dialog title="Records" size="large" onClose={onClose}>
      <Stack>
        <Segmented
          label="Rules"
          options={EDITION_OPTIONS}
          value={String(edition)}
          onChange={(id) => setEdition(Number(id) as EditionId)}
        />
        <Segmented label="Records" options={TABS} value={tab} onChange={setTab} />
        {tab === 'achievements' && (
          <Collection
            items={ACHIEVEMENTS.map(({ id }) => ({ id, ...ACHIEVEMENT_WORDS[id] }))}
            earned={records.achievements}
            icon={Trophy}
          />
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

function Bests({ bests }: Pick<EditionRecords, 'bests'>) {
  const lines = PATHOGEN_IDS.flatMap((pathogen) =>
    DIFFICULTY_IDS.flatMap((difficulty) => {
      const best = bests[`${pathogen}/${difficulty}`];
      if (!best) return [];
      const fastest = best.fastestWin === null ? 'no win yet' : `won in ${best.fastestWin} days`;
      return {
        label: `${PATHOGEN_WORDS[pathogen].name}, ${DIFFICULTY_WORDS[difficulty].name.toLowerCase()}`,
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
