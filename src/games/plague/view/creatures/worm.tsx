import { Brain, Landmark, ShieldHalf } from 'lucide-react';
import { countryInText } from '../../../../language/countries';
import { formatChange, formatCount, formatShare, signed } from '../../../../language/format';
import { Caption, Fact, Quiet } from '../../../../ui/layout';
import { CENTRES } from '../../../../ui/map/geometry';
import { Rich } from '../../../../ui/text';
import { COUNTRIES } from '../../../../world/countries';
import { conditionsOf } from '../../rules/conditions/conditions';
import { profileOf } from '../../rules/conditions/profile';
import type { State } from '../../rules/core/state';
import { healthyIn, totalsOf } from '../../rules/core/totals';
import { labShareIn } from '../../rules/cure/research';
import { hasPlay } from '../../rules/plays/terms';
import { failedGates } from '../../rules/world/governments';
import {
  baseSway,
  blocOf,
  convertsIn,
  hiveNumbers,
  insightPace,
  isGoverned,
  swayFactors,
  swayIn,
} from '../../rules/worm/minds';
import { advice } from '../../words/advice';
import { countriesInText } from '../../words/sentences';
import type { Term } from '../aiming/Aiming';
import type { Mark } from '../map/mark';
import { Factors, labelled } from '../panels/Factors';
import { turned } from '../situation/bigMoment';
import type { CreatureView } from './creatureView';
import { INSIGHT_WORDS, SWAY_WORDS, WORM } from './words';

const COLOUR = '#45e3c4';

function standing(state: State, country: number): string {
  const leader = blocOf(state, country)?.[0];
  if (isGoverned(state, country)) return WORM.yours();
  if (leader === undefined) return WORM.free();
  return leader === country ? WORM.leadsABloc() : WORM.bloc({ place: countryInText(leader) });
}

/** A government that has fallen lifts its measures with the next day, and not at once. */
const lifted = (): Term => [WORM.closuresMeasures(), WORM.endTomorrow()];
const hasMeasuresToLift = (state: State, country: number) =>
  state.world.measures[country] !== failedGates(conditionsOf(state), state.world, country);

export const worm: CreatureView = {
  opponent: WORM.insight,
  summary: ({ hive }) => WORM.blocs({ blocs: hive.blocs.length }),
  people: WORM.ruled,
  colour: COLOUR,
  fill: '#12403f',
  fillsFrom: 0.5,
  among: 'infected',
  marks: ({ hive }) =>
    hive.blocs.flatMap(([leader, ...members]): Mark[] => [
      ...members.map((country): Mark => ({
        kind: 'ally',
        icon: ShieldHalf,
        point: CENTRES[country],
      })),
      { kind: 'stronghold', icon: Landmark, point: CENTRES[leader], note: WORM.blocMark() },
    ]),
  termsOf(state, consequence) {
    if (consequence.type === 'envoyCaught')
      return [[WORM.insight(), formatChange(consequence.insight, 0)]];
    if (consequence.type !== 'governmentTaken') return [];
    const { country } = consequence;
    const at = conditionsOf(state);
    const leader = blocOf(state, country)?.[0];
    const lines: Term[] = [[WORM.itsGovernment(), WORM.yours()]];
    if (hasMeasuresToLift(state, country)) lines.push(lifted());
    if (leader !== undefined)
      lines.push([WORM.itsBloc(), leader === country ? WORM.breaksUp() : WORM.losesAMember()]);
    if (labShareIn(at, country) > 0)
      lines.push([
        WORM.researchCure({ labShare: formatShare(labShareIn(at, country), 0) }),
        WORM.stops(),
      ]);
    return lines;
  },
  CountryFacts({ state, country }) {
    const at = conditionsOf(state);
    const ruled = state.hive.ruled[country];
    const converts = Math.min(healthyIn(state.world, country), convertsIn(state, country));
    return (
      <div>
        <Fact label={WORM.ruled()} value={formatShare(ruled, 0)} colour={COLOUR} />
        <Fact label={WORM.government()} value={standing(state, country)} />
        {isGoverned(state, country) && hasMeasuresToLift(state, country) && (
          <Fact label={lifted()[0]} value={lifted()[1]} colour={COLOUR} />
        )}
        {converts > 0 && (
          <Fact
            label={WORM.theyInfectDay()}
            value={signed('+', formatCount(converts))}
            colour="var(--action)"
          />
        )}
        {blocOf(state, country) && (
          <Fact
            label={WORM.freedADay()}
            value={formatShare(hiveNumbers(at).bloc.purge)}
            colour="var(--cure)"
          />
        )}
        {state.world.infected[country] > 0 && ruled < 1 && (
          <>
            <Caption>{WORM.whyCasesTurn({ sway: formatShare(swayIn(state, country)) })}</Caption>
            <Fact
              label={WORM.severity({ severity: Math.round(at.local.severity[country]) })}
              value={formatShare(baseSway(at, country), 2)}
            />
            <Factors factors={labelled(swayFactors(state, country), SWAY_WORDS)} />
          </>
        )}
      </div>
    );
  },
  Report({ state }) {
    const { insight, blocs, governments } = state.hive;
    const { mostDead, majority } = hiveNumbers(conditionsOf(state));
    return (
      <>
        <Caption>{WORM.theFreeWorld()}</Caption>
        <div>
          <Fact
            label={WORM.governmentsRuled()}
            value={WORM.of({ count: governments.length, all: COUNTRIES.length })}
            colour={COLOUR}
          />
          <Fact
            label={WORM.deadMostCan()}
            value={WORM.deadOfMost({
              deadShare: formatShare(totalsOf(state.world).deadShare),
              mostDead: formatShare(mostDead, 0),
            })}
          />
          <Fact label={WORM.insight()} value={formatShare(insight, 0)} colour="var(--cure)" />
          {labelled(insightPace(state), INSIGHT_WORDS).map(
            ({ label, value }) =>
              value > 0 && (
                <Fact
                  key={label}
                  label={label}
                  value={WORM.aDay({ change: formatChange(value, 2) })}
                  colour="var(--cure)"
                />
              ),
          )}
        </div>
        <Quiet>{WORM.governmentFallsRuled({ majority: formatShare(majority, 0) })}</Quiet>
        {blocs.map(([leader, ...members]) => (
          <p key={leader}>
            <Rich
              message={WORM.blocCountPluralOther}
              values={{
                leader: countryInText(leader),
                count: members.length,
                members: countriesInText(members),
              }}
            />
          </p>
        ))}
      </>
    );
  },
  steps: [
    {
      id: 'worm-deaths',
      text: WORM.killingPeopleMean,
      isDue: ({ state }) => profileOf(state).lethality > 2,
    },
    {
      id: 'worm-bloc',
      text: WORM.noMindTurns,
      isDue: ({ state }) =>
        hasPlay(state, 'special') &&
        state.hive.blocs.length > 0 &&
        (state.plays.made.special ?? 0) < 3,
    },
    {
      id: 'worm-sway',
      text: WORM.infectedTurnSlowly,
      isDue: ({ state }) =>
        totalsOf(state.world).caughtShare > 0.02 && !state.mutations.owned.includes('inkling'),
    },
  ],
  moments: [
    {
      title: WORM.theFirstGovernment,
      icon: Brain,
      side: 'disease',
      sound: 'good',
      ...turned('ruled'),
      meaning: () => WORM.ruledCountryOpens(),
    },
    {
      title: WORM.freeCloseRanks,
      icon: Landmark,
      side: 'cure',
      sound: 'refuse',
      ...turned('blocFormed'),
      meaning: (state) =>
        advice(state, WORM.noMindTurnsInside(), ['special', WORM.envoyLeaderBreaks()]),
    },
  ],
};
