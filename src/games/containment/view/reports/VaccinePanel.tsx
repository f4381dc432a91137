import { formatPercent, formatShare } from '../../../../language/format';
import { Segmented } from '../../../../ui/fields';
import { Caption, Quiet } from '../../../../ui/layout';
import { Rich } from '../../../../ui/text';
import { PRIORITIES, VACCINE } from '../../data/balance';
import { shortCutOf } from '../../rules/apply';
import type { Known } from '../../rules/known';
import { stageOf } from '../../rules/model/vaccine';
import { SHORT_CUT_WORDS } from '../../words/effects';
import { PRIORITY_WORDS } from '../../words/names';
import { vaccineStatus, VaccineTrack } from '../bars/VaccineTrack';
import { ChoiceButton } from '../story/ChoiceButton';
import { useSend } from '../hooks';
import { VACCINE_PANEL } from './words';

const FUNDING = [
  VACCINE_PANEL.none,
  VACCINE_PANEL.lean,
  VACCINE_PANEL.full,
  VACCINE_PANEL.allOut,
].map((label, value) => ({ value, label }));
const FIRST = PRIORITIES.map((value) => ({ value, label: PRIORITY_WORDS[value].name }));

export function VaccinePanel({ known }: { known: Known }) {
  const { agency } = known;
  const send = useSend();
  const { funding, first, efficacy } = agency.vaccine;
  const shortCut = shortCutOf(agency);
  return (
    <>
      <p>
        <Rich
          message={VACCINE_PANEL.status}
          values={{
            status: vaccineStatus(known),
            goal: formatShare(VACCINE.goal, 0),
            efficacy: formatPercent(efficacy),
          }}
        />
      </p>
      <VaccineTrack agency={agency} />
      <Caption>{VACCINE_PANEL.fundingAWeek({ cost: VACCINE.cost[funding] })}</Caption>
      <Segmented
        label={VACCINE_PANEL.funding()}
        options={FUNDING}
        value={funding}
        onChange={(level) => send({ type: 'fund', level })}
      />
      <Caption>{VACCINE_PANEL.whoGetsDoses()}</Caption>
      <Segmented
        label={VACCINE_PANEL.whoGetsDoses()}
        options={FIRST}
        value={first}
        onChange={(chosen) => send({ type: 'prioritise', first: chosen })}
      />
      <Quiet>{PRIORITY_WORDS[first].line()}</Quiet>
      {shortCut && funding > 0 && (
        <>
          <Caption>{VACCINE_PANEL.takeRiskGo()}</Caption>
          <ChoiceButton
            key={stageOf(agency)}
            label={SHORT_CUT_WORDS[stageOf(agency)]()}
            choice={shortCut}
            onChoose={() => send({ type: 'rush' })}
          />
        </>
      )}
    </>
  );
}
