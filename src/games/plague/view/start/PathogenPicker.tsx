import { Atom, Biohazard, Brain, Cpu, Origami, Pill, Skull, Sprout, Worm } from 'lucide-react';
import { Segmented } from '../../../../ui/fields';
import { PATHOGEN_IDS, type PathogenId } from '../../data/pathogens';
import { PATHOGEN_WORDS } from '../../words/setups';
import styles from './Start.module.css';

const ICONS = {
  bacteria: Pill,
  virus: Atom,
  fungus: Sprout,
  parasite: Worm,
  prion: Origami,
  nanite: Cpu,
  engineered: Biohazard,
  zombie: Skull,
  worm: Brain,
};

const OPTIONS = PATHOGEN_IDS.map((id) => {
  const Icon = ICONS[id];
  return {
    value: id,
    label: (
      <>
        <Icon size={22} strokeWidth={1.8} aria-hidden />
        {PATHOGEN_WORDS[id].name}
      </>
    ),
  };
});

export const PathogenPicker = (props: {
  value: PathogenId;
  onChange: (id: PathogenId) => void;
}) => <Segmented label="Pathogen" options={OPTIONS} className={styles.pathogens} {...props} />;
