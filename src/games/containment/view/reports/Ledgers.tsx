import { formatSigned, formatWhole } from '../../../../language/format';
import { Fact, Quiet } from '../../../../ui/layout';
import { VACCINE } from '../../data/balance';
import { termsOf } from '../../data/editions';
import type { Known } from '../../rules/known';
import { incomeOf } from '../../rules/model/day';
import { outlookOf } from '../../rules/outlook';
import { TRUST_CAUSES } from '../../rules/state';
import { shortfallText } from '../../words/funds';
import { ORDER_NAMES, TRUST_NAMES } from '../../words/names';
import styles from './reports.module.css';
import { LEDGERS } from './words';

const Points = ({ of = 0 }: { of?: number }) =>
  Math.abs(of) < 0.05 ? (
    <td>{formatWhole(0)}</td>
  ) : (
    <td data-tone={of < 0 ? 'bad' : 'good'}>{formatSigned(of, 1)}</td>
  );

export function TrustLedger({ known }: { known: Known }) {
  const { agency, difficulty } = known;
  const { trust, netTrust } = outlookOf(known);
  const opening = termsOf(agency).difficulties[difficulty].trust;
  return (
    <>
      <p>{LEDGERS.trustStartLose({ trust: Math.ceil(agency.trust), opening })}</p>
      <table className={styles.ledger}>
        <thead>
          <tr>
            <th scope="col">{LEDGERS.cause()}</th>
            <th scope="col">{LEDGERS.aWeek()}</th>
            <th scope="col">{LEDGERS.soFar()}</th>
          </tr>
        </thead>
        <tbody>
          {TRUST_CAUSES.filter(
            (cause) => trust[cause] || Math.abs(agency.ledger[cause]) > 0.01,
          ).map((cause) => (
            <tr key={cause}>
              <th scope="row">{TRUST_NAMES[cause]()}</th>
              <Points of={trust[cause]} />
              <Points of={agency.ledger[cause]} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{LEDGERS.inAll()}</th>
            <Points of={netTrust} />
            <Points of={agency.trust - opening} />
          </tr>
        </tfoot>
      </table>
      <Quiet>{LEDGERS.weekCountedOrders()}</Quiet>
    </>
  );
}

export function FundsLedger({ known }: { known: Known }) {
  const { agency } = known;
  const outlook = outlookOf(known);
  const { bill, netFunds } = outlook;
  return (
    <>
      <div>
        <Fact label={LEDGERS.income()} value={formatSigned(incomeOf(agency))} />
        {termsOf(agency).measures.map((order) => (
          <Fact
            key={order}
            label={ORDER_NAMES[order]()}
            value={formatSigned(-bill.orders[order])}
          />
        ))}
        <Fact
          label={LEDGERS.vaccine()}
          value={formatSigned(-VACCINE.cost[agency.vaccine.funding])}
        />
        <Fact label={<b>{LEDGERS.aWeek()}</b>} value={<b>{formatSigned(netFunds)}</b>} />
      </div>
      <Quiet>{shortfallText(outlook) ?? LEDGERS.orderCostsMore()}</Quiet>
    </>
  );
}
