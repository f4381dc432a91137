import { playSound } from '../../../../platform/sound';
import { COUNTRY_IDS } from '../../../../world/countries';
import { termsOf } from '../../data/editions';
import type { Government } from '../../rules/state';
import { temperLine } from '../../words/story';
import { useAllKnown, useSend } from '../hooks';
import { Option } from './ChoiceButton';
import styles from './story.module.css';
import { GOVERNMENT } from './words';

export function GovernmentCard({ government }: { government: Government }) {
  const { day, agency } = useAllKnown();
  const send = useSend();
  const { yieldDays, lastDay } = termsOf(agency);
  const { influence } = agency;
  const { country, yieldsUntil } = government;
  if (yieldsUntil !== null) {
    return (
      <p className={styles.government} data-tone="good">
        {yieldsUntil > 2 * lastDay
          ? GOVERNMENT.yieldsForGood()
          : GOVERNMENT.yields({ days: yieldsUntil - day })}
      </p>
    );
  }
  return (
    <div className={styles.government}>
      <p>{temperLine(government)}</p>
      <Option
        label={GOVERNMENT.lean()}
        aria-disabled={influence === 0}
        onClick={() => send({ type: 'lean', on: COUNTRY_IDS[country] }) && playSound('good')}
      >
        <span>
          {yieldDays > lastDay
            ? GOVERNMENT.termsForGood({ influence })
            : GOVERNMENT.terms({ influence, days: yieldDays })}
        </span>
      </Option>
    </div>
  );
}
