import { countryInText } from '../../../language/countries';
import { Organism } from '../../../ui/organism/Organism';
import { indexOfCountry } from '../../../world/countries';
import type { Setup } from '../rules/setup';
import styles from './start/start.module.css';
import { BRIEF } from './words';

/** What a link's disease shows of itself. A design keeps all but its name a secret. */
export function Brief({ setup: { name, plague } }: { setup: Setup }) {
  if (!plague)
    return (
      name && (
        <h2>
          <bdi>{name}</bdi>
        </h2>
      )
    );
  return (
    <div className={styles.brief}>
      <Organism form={plague.form} traits={plague.traits} />
      <h2>{BRIEF.canYouStop({ name: name ?? '' })}</h2>
      <p>{BRIEF.itBegins({ place: countryInText(indexOfCountry(plague.origin)) })}</p>
    </div>
  );
}
