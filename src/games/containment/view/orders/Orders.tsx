import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { entriesOf } from '../../../../engine/json';
import { countryInText } from '../../../../language/countries';
import { formatSigned } from '../../../../language/format';
import { playSound } from '../../../../platform/sound';
import { Button, IconButton } from '../../../../ui/Button';
import { useKeys } from '../../../../ui/useKeys';
import { termsOf } from '../../data/editions';
import { THRESHOLDS, type Order } from '../../data/orders';
import { slicesOf } from '../../rules/estimate';
import { growthOf } from '../../rules/growth';
import { outlookOf } from '../../rules/outlook';
import { countriesOf } from '../../rules/setup';
import { shortfallText } from '../../words/funds';
import { useAllKnown, useSend } from '../hooks';
import { useIntroduced } from '../useIntroduced';
import { countriesAt, directiveOf, draftedHere, settingOf, worldWith, type Desk } from './desk';
import { noteOn } from './notes';
import { OrderRow } from './OrderRow';
import styles from './orders.module.css';
import { CountryHeading, Exceptions, PolicyHeading } from './Places';
import { Slices } from './Slices';
import { TeamButton } from './TeamButton';
import { Why } from './Why';
import { ORDERS, TIER_NAMES } from './words';

interface Props {
  desk: Desk;
  onDesk: (change: Partial<Desk>) => void;
  onSelect: (country: number) => void;
  onFind: () => void;
  /** Shown above the button that gives a draft. */
  hint: ReactNode;
  /** Shown under the policy. */
  children: ReactNode;
}

/** With a digit more for a small country's small cost, which would otherwise read as free. */
const finely = (change: number, decimals: number) =>
  formatSigned(change, Math.abs(change) * 10 ** decimals < 3 ? decimals + 1 : decimals);

/** The policy, or one country's exception to it. */
export function Orders({ desk, onDesk, onSelect, onFind, hint, children }: Props) {
  const known = useAllKnown();
  const introduced = useIntroduced();
  const send = useSend();
  const rows = useRef<HTMLDivElement>(null);
  const focusOrders = () => rows.current?.querySelector('button')?.focus({ preventScroll: true });
  useKeys({ KeyO: focusOrders, KeyG: confirm });

  const { country } = desk;
  const directive = directiveOf(desk);
  const world = directive ? worldWith(known, directive) : known;
  const standing = outlookOf(known);
  const drafted = directive ? outlookOf(world) : standing;
  const { growing } = growthOf(world);
  const covered =
    country !== undefined
      ? [country]
      : introduced.tiers
        ? countriesAt(known, desk.above)
        : countriesOf('world').filter((at) => known.reports.alert[at] > 0);
  const measures = termsOf(known.agency).measures.filter(
    (it) => it !== 'travel' || introduced.travel,
  );

  function draftLevel(order: Order, wanted: number) {
    const levels = {
      ...draftedHere(desk),
      [order]: Math.max(wanted, settingOf(desk, known, order).least),
    };
    const changes = entriesOf(levels).filter(
      ([name, level]) => level !== settingOf(desk, known, name).level,
    );
    const draft = { country, above: desk.above, levels: Object.fromEntries(changes) };
    onDesk({ draft: changes.length > 0 ? draft : undefined });
  }
  const dropDraft = () => onDesk({ draft: undefined });
  function confirm() {
    if (!directive) return;
    if (send(directive)) playSound('good');
    dropDraft();
  }
  const teamsAim = country ?? growing.at(0);

  return (
    <>
      <div key={country} className={styles.scroller}>
        {country === undefined ? (
          <PolicyHeading desk={desk} onDesk={onDesk} onFind={onFind} />
        ) : (
          <CountryHeading
            country={country}
            onBack={() => onDesk({ country: undefined })}
            onFind={onFind}
          />
        )}
        {covered.length > 0 ? (
          <Slices
            now={slicesOf(known, covered)}
            next={slicesOf(drafted.settled, covered)}
            count={covered.length}
            growing={growing.filter((at) => covered.includes(at)).length}
            warning={shortfallText(drafted)}
          />
        ) : (
          <small className={styles.nowhere}>{ORDERS.nowhereYet()}</small>
        )}
        <div ref={rows} data-stop="orders">
          {measures.map((order) => {
            const { level, least } = settingOf(desk, world, order);
            return (
              <OrderRow
                key={order}
                order={order}
                note={noteOn(order, level, drafted.settled, introduced.tiers ? covered : [])}
                level={level}
                was={settingOf(desk, known, order).level}
                least={least}
                onLevel={draftLevel}
              />
            );
          })}
        </div>
        <Exceptions country={country} onSelect={onSelect} />
        {country === undefined && children}
        <Why
          desk={desk}
          slices={covered.length > 0 ? slicesOf(drafted.settled, covered) : undefined}
        />
      </div>
      {directive && hint}
      {desk.draft ? (
        <div className={styles.footer}>
          <IconButton icon={X} label={ORDERS.dropTheDraft()} onClick={dropDraft} />
          <Button className={styles.confirm} data-stop="give" onClick={confirm}>
            {desk.draft.country !== undefined
              ? ORDERS.makeTheException({ place: countryInText(desk.draft.country) })
              : introduced.tiers
                ? ORDERS.setThePolicyFor({
                    tier: TIER_NAMES[THRESHOLDS.indexOf(desk.draft.above)](),
                  })
                : ORDERS.setThePolicy()}
            <small>
              {drafted.netFunds === standing.netFunds && drafted.netTrust === standing.netTrust
                ? ORDERS.noChangeCost()
                : ORDERS.cost({
                    funds: finely(drafted.netFunds - standing.netFunds, 0),
                    trust: finely(drafted.netTrust - standing.netTrust, 1),
                  })}
            </small>
          </Button>
        </div>
      ) : (
        teamsAim !== undefined && <TeamButton known={known} country={teamsAim} />
      )}
    </>
  );
}
