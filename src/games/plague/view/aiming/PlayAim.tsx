import { sum } from '../../../../engine/numbers';
import { playSound } from '../../../../platform/sound';
import { formatCount, formatShare, plural } from '../../../../ui/format';
import { Fact, Quiet } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { COUNTRIES } from '../../../../world/countries';
import { measuresIn } from '../../data/measures';
import type { PlayId } from '../../data/mechanics';
import type { Aim } from '../../rules/aim';
import { conditionsOf } from '../../rules/model/conditions';
import { bunkerIn } from '../../rules/model/labs';
import { fundingOf } from '../../rules/model/research';
import { aimAt } from '../../rules/plays';
import { crowdIn } from '../../rules/plays/gathering';
import { answersLedFrom, measuresAfterRumour } from '../../rules/plays/rumour';
import { SABOTAGED } from '../../rules/plays/sabotage';
import { cooldownOf, playsOf } from '../../rules/plays/terms';
import type { State } from '../../rules/state';
import { EVENT_WORDS } from '../../words/events';
import { MEASURE_WORDS } from '../../words/measures';
import { headlineText } from '../../words/news';
import { ODDS_WORDS, PLAY_WORDS } from '../../words/plays';
import { capitalised, fill } from '../../words/sentences';
import { useLiveRun, useSend, useWholeState } from '../hooks';
import { Factors } from '../panels/Factors';
import { routeOf, times } from '../words';
import { AimCard } from './AimCard';
import type { Aiming } from './Aiming';
import type { Aimer } from './useAiming';

const GATE_SHUTS = { air: 'Its airports close', sea: 'Its ports close', land: 'Its borders close' };
const FAILURES = { gathering: 'A curfew', rumour: 'Alarm rises', sabotage: 'It goes on guard' };

/** What success would bring. */
function gainsOf(
  state: State,
  { play, country, cases, route }: Aim,
): [label: string, value: string][] {
  const at = conditionsOf(state);
  const lasts = (id: string) => plural(at.edition.event[id].lasting?.days ?? 0, 'day');
  switch (play) {
    case 'carrier':
      return [[capitalised(route ? routeOf(route) : ''), `+${formatCount(cases)} cases`]];
    case 'gathering': {
      const crowd = crowdIn(state, country);
      const { watch, suspicion } = playsOf(state).gathering;
      return [
        [
          crowd ? `New cases, at the ${EVENT_WORDS[crowd.id].name.toLowerCase()}` : 'New cases',
          `+${formatCount(cases)}`,
        ],
        ['Cases now', formatCount(state.world.infected[country])],
        ...(at.isKnown
          ? []
          : [
              ['Their notice; suspicion', `+${formatShare(watch, 0)}; +${suspicion}%`] as [
                string,
                string,
              ],
            ]),
      ];
    }
    case 'rumour': {
      const lifted = measuresIn(
        at.edition.measures,
        state.world.measures[country] & ~measuresAfterRumour(at, country),
      );
      return [
        ...answersLedFrom(state, country).map(({ id }): [string, string] => [
          EVENT_WORDS[id].name,
          'Called off',
        ]),
        ['Calm for', lasts('rumour')],
        ...lifted.map(({ id }): [string, string] => [MEASURE_WORDS[id].name, 'Lifted']),
      ];
    }
    case 'sabotage': {
      const funding = fundingOf(at);
      const bunker = bunkerIn(state, country);
      const left = bunker && Math.max(0, bunker.strength - (at.edition.labs?.sabotage ?? 0));
      return [
        ['Its part of the cure', formatShare(funding[country] / sum(funding), 0)],
        bunker
          ? [
              'The bunker',
              `${formatShare(bunker.strength, 0)} → ${left ? formatShare(left, 0) : 'falls'}`,
            ]
          : [
              `Its work, for ${lasts(SABOTAGED)}`,
              times(at.edition.event[SABOTAGED].lasting?.modifiers.research ?? 1),
            ],
      ];
    }
  }
}

export function PlayAim({ aimer, aiming, play }: { aimer: Aimer; aiming: Aiming; play: PlayId }) {
  const state = useWholeState();
  const run = useLiveRun();
  const send = useSend();
  const aim = aimAt(state, play, aiming.country);
  const words = PLAY_WORDS[play];

  function confirm() {
    const known = run.get().state.news.items.at(-1);
    if (!send({ type: play, country: COUNTRIES[aiming.country].id })) return;
    const after = run.get().state;
    const told = after.news.items.slice(
      after.news.items.findLastIndex((item) => item === known) + 1,
    );
    const succeeded = told.some(({ story }) => story.type === 'playMade' && story.succeeded);
    toast(
      `${succeeded ? 'It worked' : 'It failed'}. ${told.map((item) => `${headlineText(after, item)}.`).join(' ')}`,
      succeeded ? 'note' : 'problem',
    );
    playSound(succeeded ? 'good' : 'bad');
    aimer.stop();
  }
  function oddsIn(country: number) {
    const other = aimAt(state, play, country);
    return 'type' in other ? 'No' : formatShare(other.odds, 0);
  }

  return (
    <AimCard
      {...{ aimer, aiming }}
      heading={words.name}
      noteOn={oddsIn}
      action={fill(words.action, { cost: playsOf(state)[play].cost })}
      obstacle={'type' in aim ? aim : undefined}
      onConfirm={confirm}
    >
      {'odds' in aim && (
        <>
          {gainsOf(state, aim).map(([label, value]) => (
            <Fact key={label} {...{ label, value }} colour="var(--action)" />
          ))}
          <Fact
            label="If it fails"
            value={play === 'carrier' ? aim.route && GATE_SHUTS[aim.route.way] : FAILURES[play]}
            colour="var(--cure)"
          />
          <details>
            <summary>Why {formatShare(aim.odds, 0)}?</summary>
            <Factors
              factors={aim.factors.map(({ type, value }) => ({ label: ODDS_WORDS[type], value }))}
            />
            <Quiet>
              {words.description} It is never surer than {formatShare(playsOf(state).bestOdds, 0)},
              and is ready again in {plural(cooldownOf(state, play), 'day')}.
            </Quiet>
          </details>
        </>
      )}
    </AimCard>
  );
}
