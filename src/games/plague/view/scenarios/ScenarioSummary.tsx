import type { ReactNode } from 'react';
import { Quiet } from '../../../../ui/layout';
import { DIFFICULTIES } from '../../data/difficulties';
import { PATHOGENS } from '../../data/pathogens';
import type { Scenario } from '../../data/scenario';
import { goalText, modifiersText } from '../words';
import styles from './scenarios.module.css';

export function ScenarioSummary({ scenario, badge }: { scenario: Scenario; badge?: ReactNode }) {
  const { name, story, goal, pathogen, difficulty, modifiers, starDays } = scenario;
  const terms = [
    PATHOGENS[pathogen].name,
    DIFFICULTIES[difficulty].name,
    modifiersText(modifiers),
    `More stars by days ${starDays.join(' and ')}`,
  ];
  return (
    <div className={styles.summary}>
      <h3>
        <bdi>{name}</bdi> {badge}
      </h3>
      <p dir="auto">{story}</p>
      <strong>{goalText(goal)}</strong>
      <Quiet>{terms.filter(Boolean).join(' · ')}</Quiet>
    </div>
  );
}
