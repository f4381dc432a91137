import type { ReactNode } from 'react';
import { Quiet } from '../../../../ui/layout';
import { CLASSIC } from '../../data/editions';
import { PLAY_IDS } from '../../data/mechanics';
import type { Scenario } from '../../data/scenario';
import { playWords } from '../../words/plays';
import { listOf } from '../../words/sentences';
import { DIFFICULTY_WORDS, EDITION_NAMES, PATHOGEN_WORDS } from '../../words/setups';
import { traitName } from '../../words/traits';
import { TWIST_WORDS } from '../../words/twists';
import { goalText, modifiersText } from '../words';
import styles from './scenarios.module.css';

function bansText({ bannedPlays = [], pathogen }: Scenario) {
  const banned = PLAY_IDS.filter((id) => bannedPlays.includes(id));
  if (banned.length === PLAY_IDS.length) return 'No plays';
  return banned.length > 0 && `Banned: ${listOf(banned.map((id) => playWords(id, pathogen).name))}`;
}

export function ScenarioSummary({ scenario, badge }: { scenario: Scenario; badge?: ReactNode }) {
  const { name, story, goal, pathogen, difficulty, traits, modifiers, starDays } = scenario;
  const { edition = CLASSIC, twists, variantSpeed } = scenario;
  const terms = [
    edition === CLASSIC && `${EDITION_NAMES[edition]} rules`,
    PATHOGEN_WORDS[pathogen].name +
      (traits.length > 0 ? ` with ${listOf(traits.map(traitName))}` : ''),
    `${DIFFICULTY_WORDS[difficulty].name} world`,
    ...(twists ?? []).map((id) => TWIST_WORDS[id].name),
    modifiersText(modifiers),
    variantSpeed !== undefined && `Variant speed ×${variantSpeed}`,
    bansText(scenario),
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
