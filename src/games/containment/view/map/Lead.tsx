import { TrendingDown, TrendingUp, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { dotted } from '../../../../language/format';
import { Button } from '../../../../ui/Button';
import { Organism } from '../../../../ui/organism/Organism';
import { Space } from '../../../../ui/text';

import { growthOf } from '../../rules/growth';
import { actOf } from '../../rules/story/acts';
import { traitsBy } from '../../rules/story/mutations';
import { growthText } from '../../words/growth';
import { ACT_NAMES } from '../../words/story';
import { useAllKnown } from '../hooks';
import { useIntroduced } from '../useIntroduced';
import styles from './map.module.css';
import { Outcome } from './Outcome';
import { LEAD } from './words';

interface Props {
  onSelect: (country: number) => void;
  onList: () => void;
  onResult: () => void;
  /** Anything that waits for an answer. */
  children: ReactNode;
}

/** Where it is growing, and why, in a sentence. */
export function Lead({ onSelect, onList, onResult, children }: Props) {
  const known = useAllKnown();
  const introduced = useIntroduced();
  const { growing, causeIn } = growthOf(known);
  const worst = growing.at(0);
  const Icon = worst === undefined ? TrendingDown : TrendingUp;
  const { plague, name } = known;
  const note = dotted(
    plague && name,
    introduced.acts && ACT_NAMES[actOf(known)](),
    growing.length > 1 && LEAD.growingInCountries({ countries: growing.length }),
  );
  return (
    <div className={styles.chips} data-covers-map>
      {known.ending ? (
        <Button kind="primary" icon={Trophy} onClick={onResult}>
          {LEAD.result()}
        </Button>
      ) : (
        <button
          type="button"
          className={styles.chip}
          onClick={() => (worst === undefined ? onList() : onSelect(worst))}
        >
          {plague ? (
            <Organism
              form={plague.form}
              traits={plague.traits.slice(0, traitsBy(known, known.day))}
            />
          ) : (
            <Icon
              size={22}
              color={worst === undefined ? 'var(--good)' : 'var(--disease)'}
              aria-hidden
            />
          )}
          <span>
            <small>{note}</small>
            <Space />
            <span>
              {worst === undefined ? LEAD.shrinking() : growthText(worst, causeIn(worst))}
            </span>
          </span>
        </button>
      )}
      <Outcome />
      {children}
    </div>
  );
}
