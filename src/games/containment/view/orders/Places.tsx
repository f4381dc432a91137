import { ChevronLeft, Search } from 'lucide-react';
import { countryName } from '../../../../language/countries';
import { formatWhole, paragraphOf, roughly } from '../../../../language/format';
import { Button, IconButton } from '../../../../ui/Button';
import { Segmented } from '../../../../ui/fields';
import { Space } from '../../../../ui/text';
import { COUNTRY_IDS } from '../../../../world/countries';
import { REPORTS } from '../../data/balance';
import { termsOf } from '../../data/editions';
import { THRESHOLDS } from '../../data/orders';
import { growthOf } from '../../rules/growth';
import type { Known } from '../../rules/known';
import { hasException } from '../../rules/model/orders';
import { isFull } from '../../rules/model/reporting';
import { reachIn, sceneOf } from '../../rules/model/scene';
import { growthText } from '../../words/growth';
import { ClueCard } from '../duel/ClueCard';
import { useAllKnown, useSend } from '../hooks';
import { GovernmentCard } from '../story/GovernmentCard';
import { useIntroduced } from '../useIntroduced';
import { countriesAt, type Desk } from './desk';
import styles from './orders.module.css';
import { PLACES, TIER_NAMES } from './words';

interface PolicyProps {
  desk: Desk;
  onDesk: (change: Partial<Desk>) => void;
  onFind: () => void;
}

export function PolicyHeading({ desk, onDesk, onFind }: PolicyProps) {
  const known = useAllKnown();
  const introduced = useIntroduced();
  const tiers = termsOf(known.agency).tiers.map((value) => ({
    value,
    label: (
      <>
        <span>{TIER_NAMES[THRESHOLDS.indexOf(value)]()}</span>
        <Space />
        <small>{formatWhole(countriesAt(known, value).length)}</small>
      </>
    ),
  }));
  return (
    <>
      <div className={styles.title}>
        <h2>{PLACES.policy()}</h2>
        <small>
          {desk.above === 0 ? PLACES.whereverCases() : PLACES.whereverAbove({ above: desk.above })}
        </small>
        <IconButton icon={Search} label={PLACES.findACountry()} onClick={onFind} />
      </div>
      {introduced.tiers && (
        <Segmented
          label={PLACES.howBad()}
          options={tiers}
          value={desk.above}
          onChange={(above) => onDesk({ above })}
          className={styles.tiers}
        />
      )}
    </>
  );
}

function standingOf(known: Known, country: number): string {
  const { reports } = known;
  if (reports.alert[country] === 0)
    return reachIn(sceneOf(known), country) < REPORTS.blindBelow
      ? PLACES.blind()
      : PLACES.noCases();
  const { growing, causeIn } = growthOf(known);
  return paragraphOf(
    growing.includes(country) ? growthText(country, causeIn(country)) : PLACES.held(),
    isFull(reports, country) && PLACES.full(),
  );
}

export function CountryHeading(props: { country: number; onBack: () => void; onFind: () => void }) {
  const { country, onBack, onFind } = props;
  const known = useAllKnown();
  const government = known.agency.governments.find((it) => it.country === country);
  return (
    <>
      <div className={styles.title}>
        <IconButton
          icon={ChevronLeft}
          label={PLACES.backToPolicy()}
          className={styles.back}
          onClick={onBack}
        />
        <h2>{countryName(country)}</h2>
        <small>{PLACES.reportedADay({ count: roughly(known.reports.rate[country]) })}</small>
        <IconButton icon={Search} label={PLACES.findACountry()} onClick={onFind} />
      </div>
      <p className={styles.standing}>{standingOf(known, country)}</p>
      <ClueCard country={country} />
      {government && <GovernmentCard government={government} />}
    </>
  );
}

const MOST_LISTED = 6;

/** The way out of this country's exception, or under the policy a list of them all. */
export function Exceptions({
  country,
  onSelect,
}: {
  country?: number;
  onSelect(country: number): void;
}) {
  const { agency } = useAllKnown();
  const send = useSend();
  if (country !== undefined) {
    return hasException(agency, country) ? (
      <Button
        className={styles.lift}
        onClick={() => send({ type: 'lift', to: COUNTRY_IDS[country] })}
      >
        {PLACES.endException()}
      </Button>
    ) : (
      <small className={styles.follows}>{PLACES.followsPolicy()}</small>
    );
  }
  const excepted = [...COUNTRY_IDS.keys()].filter((at) => hasException(agency, at));
  if (excepted.length === 0) return null;
  return (
    <div role="group" aria-label={PLACES.exceptions()} className={styles.exceptions}>
      <small>{PLACES.exceptIn({ countries: excepted.length })}</small>
      {excepted.slice(0, MOST_LISTED).map((at) => (
        <Button key={at} onClick={() => onSelect(at)}>
          {countryName(at)}
        </Button>
      ))}
      {excepted.length > MOST_LISTED && (
        <Button onClick={() => send({ type: 'lift', to: 'world' })}>{PLACES.endAll()}</Button>
      )}
    </div>
  );
}
