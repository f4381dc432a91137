import type { ReactNode } from 'react';
import { Quiet } from '../../../../ui/layout';
import type { Scenario } from '../../data/scenario';
import { DIFFICULTY_WORDS, PATHOGEN_WORDS } from '../../words/setups';
import { goalText, modifiersText } from '../words';
import styles from './scenarios.module.css';

export function ScenarioSummary({ scenario, badge }: { scenario: Scenario; badge?: ReactNode }) {
  const { name, story, goal, pathogen, difficulty, modifiers, starDays } = scenario;
  const terms = [
    PATHOGEN_WORDS[pathogen].name,
    DIFFICULTY_WORDS[difficulty].name,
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

export const ScenarioBrief = ({ setup: { scenario } }: { setup: { scenario?: Scenario } }) =>
  scenario && <ScenarioSummary scenario={scenario} />;
