import { memo, type ReactNode } from 'react';

import { formatSigned, formatWhole, roughly } from '../../../../language/format';
import { Caption } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { termsOf } from '../../data/editions';
import { LOW_TRUST } from '../../rules/model/newsroom';
import { outlookOf } from '../../rules/outlook';
import { isBusy } from '../../rules/teams';
import { useAllKnown, useTrueDead } from '../hooks';
import type { Report } from '../reports/Reports';
import { useIntroduced } from '../useIntroduced';
import styles from './bars.module.css';
import { Gauge, vaccineStatus, VaccineTrack } from './VaccineTrack';
import { BOTTOM_BAR } from './words';

/** Trust that would run out sooner than this is shown as a countdown. */
const WARNING_DAYS = 100;

export const BottomBar = memo(function BottomBar({ onOpen }: { onOpen: (report: Report) => void }) {
  const known = useAllKnown();
  const introduced = useIntroduced();
  const { day, agency, reports, difficulty, mode } = known;
  const { netFunds, netTrust, fundedDays, trustDays } = outlookOf(known);
  const trueDead = useTrueDead();
  const dead = trueDead ?? reports.impliedDeaths;
  const limit = termsOf(agency).difficulties[difficulty].deaths;
  const free = agency.teams.filter((team) => !isBusy(team, day)).length;
  const trustColour = agency.trust < LOW_TRUST ? 'var(--disease)' : 'var(--good)';

  const item = (
    report: Report,
    label: string,
    value: ReactNode,
    note: string,
    more?: ReactNode,
  ) => (
    <button type="button" onClick={() => onOpen(report)}>
      <Caption>{label}</Caption>
      <Space />
      <strong>{value}</strong>
      <Space />
      <small>{note}</small>
      {more}
    </button>
  );
  return (
    <section aria-label={BOTTOM_BAR.standing()} className={styles.bottom}>
      {item(
        'funds',
        BOTTOM_BAR.funds(),
        <span style={{ color: 'var(--action)' }}>{formatWhole(Math.floor(agency.funds))}</span>,
        fundedDays === 0
          ? BOTTOM_BAR.shortAWeek({ netFunds: Math.round(-netFunds) })
          : BOTTOM_BAR.aWeek({ netFunds: formatSigned(netFunds) }),
      )}
      {item(
        'trust',
        BOTTOM_BAR.trust(),
        Math.ceil(agency.trust),
        trustDays < WARNING_DAYS
          ? BOTTOM_BAR.goneIn({ days: trustDays })
          : BOTTOM_BAR.trustAWeek({ netTrust: formatSigned(netTrust, 1) }),
        <Gauge share={agency.trust / 100} colour={trustColour} />,
      )}

      {item(
        'disease',
        BOTTOM_BAR.dead(),
        trueDead === undefined && dead >= 1
          ? BOTTOM_BAR.about({ count: roughly(dead) })
          : roughly(dead),
        mode === 'game' ? BOTTOM_BAR.limit({ count: roughly(limit) }) : BOTTOM_BAR.noLimit(),
        <Gauge share={dead / limit} colour="var(--disease)" />,
      )}
      {item(
        'agency',
        BOTTOM_BAR.teams(),
        <span style={{ color: 'var(--good)' }}>{formatWhole(free)}</span>,
        BOTTOM_BAR.freeOf({ teams: agency.teams.length }),
      )}
      {introduced.influence &&
        item(
          'agency',
          BOTTOM_BAR.influence(),
          <span style={{ color: 'var(--violet)' }}>{formatWhole(agency.influence)}</span>,
          BOTTOM_BAR.toSpend(),
        )}
      {introduced.vaccine && (
        <button type="button" className={styles.vaccine} onClick={() => onOpen('vaccine')}>
          <Caption>{BOTTOM_BAR.vaccine()}</Caption>
          <Space />
          <b>{vaccineStatus(known)}</b>
          <VaccineTrack agency={agency} />
        </button>
      )}
    </section>
  );
});
