import {
  formatFixed,
  formatNumber,
  formatSigned,
  listOf,
  signed,
} from '../../../../language/format';
import { Caption, Fact, Quiet, Stack } from '../../../../ui/layout';
import { conditionsOf } from '../../rules/conditions/conditions';
import { combosOf } from '../../rules/conditions/profile';
import { incomeFactors, incomeRate } from '../../rules/disease/income';
import { COMBO_WORDS } from '../../words/combos';
import { useWholeState } from '../hooks';
import { Factors, labelled } from './Factors';
import { INCOME_FACTOR_NAMES, INCOME_PANEL } from './words';

/** Where DNA comes from, and which combinations the disease has. */
export function IncomePanel() {
  const state = useWholeState();
  const at = conditionsOf(state);
  const { dna } = state.disease;
  const factors = labelled(incomeFactors(at, dna), INCOME_FACTOR_NAMES);
  const combos = combosOf(at.edition, state.mutations.owned);
  return (
    <Stack>
      <div>
        <Caption>
          {INCOME_PANEL.whyDnaDay({ incomeRate: formatFixed(incomeRate(at, dna), 2) })}
        </Caption>
        <Fact
          label={INCOME_PANEL.baseBubblesAside()}
          value={signed('+', formatNumber(at.edition.dna.trickle))}
        />
        <Factors factors={factors} />
        <Quiet>
          {INCOME_PANEL.orangeBubblesPay({
            list: listOf(
              at.edition.bubbles.orangeSeverityBonus.map((severity) => formatNumber(severity)),
            ),
          })}
        </Quiet>
        {at.pay > 0 && (
          <Fact label={INCOME_PANEL.hijackedLaboratories()} value={formatSigned(at.pay, 2)} />
        )}
      </div>
      <div>
        <Caption>
          {INCOME_PANEL.combinationsOf({ count: combos.length, all: at.edition.combos.length })}
        </Caption>
        {combos.map(({ id }) => (
          <Fact
            key={id}
            label={COMBO_WORDS[id].name()}
            value={INCOME_PANEL.active()}
            colour="var(--good)"
          />
        ))}
        {combos.length === 0 && <Quiet>{INCOME_PANEL.someSymptomsDo()}</Quiet>}
      </div>
    </Stack>
  );
}
