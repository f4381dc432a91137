import { Caption, Fact, Quiet, Stack } from '../../../../ui/layout';
import { conditionsOf } from '../../rules/model/conditions';
import { incomeFactors, incomeRate } from '../../rules/model/income';
import { combosOf } from '../../rules/model/profile';
import { COMBO_WORDS } from '../../words/combos';
import { listOf } from '../../words/sentences';
import { useWholeState } from '../hooks';
import { Factors, labelled } from './Factors';

const FACTOR_NAMES = {
  severity: 'Severity',
  lethality: 'High lethality',
  deaths: 'Hosts are dying',
  hoard: 'Hoarding DNA',
  pathogen: 'Pathogen, genes and adaptations',
  events: 'The world',
  dormant: 'Dormant cases',
};

/** Where DNA comes from, and which combinations the disease has. */
export function IncomePanel() {
  const state = useWholeState();
  const at = conditionsOf(state);
  const { dna } = state.disease;
  const factors = labelled(incomeFactors(at, dna), FACTOR_NAMES);
  const combos = combosOf(at.edition, state.mutations.owned);
  return (
    <Stack>
      <div>
        <Caption>Why +{incomeRate(at, dna).toFixed(2)} DNA a day</Caption>
        <Fact label="Base, bubbles aside" value={`+${at.edition.dna.trickle}`} />
        <Factors factors={factors} />
        <Quiet>
          Orange bubbles pay one more at a severity of{' '}
          {listOf(at.edition.bubbles.orangeSeverityBonus.map(String))}.
        </Quiet>
        {at.pay > 0 && (
          <Fact label="And from hijacked laboratories" value={`+${at.pay.toFixed(2)}`} />
        )}
      </div>
      <div>
        <Caption>
          Combinations · {combos.length} of {at.edition.combos.length}
        </Caption>
        {combos.map(({ id }) => (
          <Fact key={id} label={COMBO_WORDS[id].name} value="Active" colour="var(--good)" />
        ))}
        {combos.length === 0 && <Quiet>Some symptoms do more together.</Quiet>}
      </div>
    </Stack>
  );
}
