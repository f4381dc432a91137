import { sum } from '../../../../engine/numbers';
import { formatCount, formatShare, plural } from '../../../../ui/format';
import { Caption, Fact, Quiet, Stack } from '../../../../ui/layout';
import { Meter } from '../../../../ui/Meter';
import { COUNTRIES } from '../../../../world/countries';
import { conditionsOf, type Conditions } from '../../rules/model/conditions';
import {
  daysToCure,
  fundingOf,
  researchFactors,
  researchPace,
  suspicionPace,
} from '../../rules/model/research';
import { totalsOf } from '../../rules/model/totals';
import { visibleSeverity } from '../../rules/model/watch';
import type { State } from '../../rules/state';
import { useWholeState } from '../hooks';
import { dateOf } from '../words';
import { Factors } from './Factors';

const FACTOR_NAMES = {
  funding: 'Funding and working labs',
  cases: 'Few cases to study',
  severity: 'Severity',
  deaths: 'The death toll',
  complexity: 'Your resistance to a cure',
  difficulty: 'Difficulty',
  stage: 'Slow start and slow trials',
};
const FUNDERS_SHOWN = 8;

export function CurePanel() {
  const state = useWholeState();
  return state.cure.start ? <Research state={state} /> : <Suspicion state={state} />;
}

function Suspicion({ state }: { state: State }) {
  const at = conditionsOf(state);
  const { suspicion } = state.cure;
  return (
    <Stack>
      <Quiet>Nobody is working on a cure yet. Research starts with the first of these.</Quiet>
      <div>
        <Fact label="Suspicion reaches 100%" value={formatShare(suspicion / 100, 0)} />
        <Fact
          label={`${formatCount(at.edition.cure.deathsToNotice)} people die`}
          value={formatCount(totalsOf(state.world).dead)}
        />
        <Fact
          label={`Day ${formatCount(at.edition.cure.latestStart)}`}
          value={`Day ${state.world.day}`}
        />
      </div>
      <Meter label="Suspicion" value={suspicion} max={100} colour="var(--quiet)" />
      <div>
        <Caption>Why +{suspicionPace(at).toFixed(2)} suspicion a day</Caption>
        <Fact label="Your severity" value={at.profile.severity} />
        <Fact label="What doctors see, with routine tests" value={visibleSeverity(at).toFixed(1)} />
        <Quiet>It rises faster as more cases reach countries with good doctors.</Quiet>
      </div>
      <Funders at={at} caption="Who would fund it" />
    </Stack>
  );
}

function Funders({ at, caption }: { at: Conditions; caption: string }) {
  const funding = fundingOf(at);
  const total = sum(funding);
  const funders = [...funding.keys()]
    .filter((country) => funding[country] > 0)
    .sort((a, b) => funding[b] - funding[a]);
  return (
    <div>
      <Caption>{caption}</Caption>
      {funders.slice(0, FUNDERS_SHOWN).map((country) => (
        <Fact
          key={country}
          label={COUNTRIES[country].name}
          value={formatShare(funding[country] / total, 0)}
        />
      ))}
      {funders.length === 0 && <Quiet>No government is left. A few volunteers carry on.</Quiet>}
    </div>
  );
}

function Research({ state }: { state: State }) {
  const at = conditionsOf(state);
  const { progress } = state.cure;
  const days = daysToCure(at, progress);
  const factors = Object.entries(researchFactors(at, progress)).map(([id, value]) => ({
    label: FACTOR_NAMES[id as keyof typeof FACTOR_NAMES],
    value,
  }));
  return (
    <Stack>
      <Meter label="Cure" value={progress} max={100} colour="var(--cure)" />
      <p>
        <strong>{formatShare(progress / 100)} done.</strong>{' '}
        {!state.world.ending &&
          `As things stand it finishes in ${plural(days, 'day')}, on ${dateOf(state.world.day + days)}.`}
      </p>
      <div>
        <Caption>Why +{researchPace(at, progress).toFixed(2)} a day</Caption>
        <Fact label="Full pace" value={`+${at.edition.cure.pace.toFixed(2)}`} />
        <Factors factors={factors} higherHelps={false} />
      </div>
      <Funders at={at} caption="Who funds it" />
    </Stack>
  );
}
