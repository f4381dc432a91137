/** What a play would do, in words, from the very consequences that the rules would carry out. */
import { entriesOf } from '../../../../engine/json';
import { sum } from '../../../../engine/numbers';
import { countryInText, countryName } from '../../../../language/countries';
import {
  formatChange,
  formatCount,
  formatFactor,
  formatShare,
  formatSigned,
  formatStep,
  signed,
} from '../../../../language/format';
import { bitOf, measuresIn } from '../../data/measures';
import { conditionsOf } from '../../rules/conditions/conditions';
import { covers } from '../../rules/conditions/inForce';
import { effectsOf, lineStrengths } from '../../rules/conditions/profile';
import type { Aim } from '../../rules/core/aim';
import type { Consequence, Route } from '../../rules/core/outcomes';
import type { PlannedEvent, State } from '../../rules/core/state';
import { bunkerIn, workingLabs } from '../../rules/cure/labs';
import { labShareIn } from '../../rules/cure/research';
import { alarmAt } from '../../rules/director/alarm';
import { crowdIn } from '../../rules/plays/gathering';
import { GUARDED } from '../../rules/plays/sabotage';
import { windOf } from '../../rules/plays/specials/castSpores';
import { playsOf } from '../../rules/plays/terms';
import { STAGE_WORDS } from '../../words/director';
import { EVENT_WORDS } from '../../words/events';
import { MEASURE_WORDS } from '../../words/measures';
import { placeOf } from '../../words/news';
import { variantName } from '../../words/variants';
import { creatureViewOf } from '../creatures';
import { times, tradeOffLines } from '../terms';
import { MODIFIER_NAMES } from '../words';
import type { Term } from './Aiming';
import { TERMS_OF } from './words';

function routeLabel({ way, from }: Route) {
  return TERMS_OF.route({ way, place: countryInText(from) });
}

function casesTerms(
  state: State,
  aim: Aim,
  { country, cases, route }: Extract<Consequence, { type: 'infected' }>,
): Term[] {
  const gain = `+${TERMS_OF.countPluralOne({ count: cases, shown: formatCount(cases) })}`;
  if (!route) {
    const crowd = crowdIn(state, country);
    return [
      [
        crowd
          ? TERMS_OF.newCasesCrowd({ name: EVENT_WORDS[crowd.id].name() })
          : TERMS_OF.newCases(),
        signed('+', formatCount(cases)),
      ],
      [TERMS_OF.casesNow(), formatCount(state.world.infected[country])],
    ];
  }
  if (cases === 0) return [];
  if (route.way !== 'spores') return [[routeLabel(route), gain]];
  if (country !== aim.country) return [[countryName(country), gain]];
  const wind = windOf(state);
  return [
    [TERMS_OF.here(), gain],
    [
      TERMS_OF.wind(),
      wind === 0
        ? TERMS_OF.still()
        : wind > 0
          ? TERMS_OF.toTheEast({ wind })
          : TERMS_OF.toTheWest({ wind: -wind }),
    ],
  ];
}

function eventTerms(state: State, event: PlannedEvent): Term[] {
  const { id, country, from, until } = event;
  const at = conditionsOf(state);
  const { lasting, where, defies, hides, pays, isPlayed } = at.edition.event[id];
  const { research, ...others } = lasting?.modifiers ?? {};
  const days = until - from;
  if (id === 'rumour')
    return [
      [TERMS_OF.causeAlarmDays({ days }), times(others.alarm ?? 1)],
      [TERMS_OF.newTaskForce(), TERMS_OF.canStillCome()],
    ];
  if (!isPlayed) {
    const work: Term = [TERMS_OF.workDays({ days }), times(research ?? 1)];
    return id === GUARDED
      ? [work, [TERMS_OF.oddsThereMeanwhile(), times(playsOf(state).sabotage.guarded)]]
      : [work];
  }
  const share = sum(
    workingLabs(at)
      .filter((lab) => covers(at.edition, event, lab))
      .map((lab) => labShareIn(at, lab)),
  );
  const terms: (Term | false | undefined)[] = [
    ...entriesOf(others).map(([key, size]): Term => [MODIFIER_NAMES[key](), formatFactor(size)]),
    research !== undefined &&
      share > 0 && [
        TERMS_OF.researchCure({ share: formatShare(share, 0) }),
        formatFactor(research),
      ],
    defies && [TERMS_OF.measuresTaskForce(), TERMS_OF.noEffect()],
    hides && [TERMS_OF.dnaCases(), TERMS_OF.none()],
    pays !== undefined && [TERMS_OF.dnaInAll(), formatSigned(pays * days)],
  ];
  const effects = terms.filter((term) => Array.isArray(term));
  const place =
    where === 'world'
      ? TERMS_OF.thenEverywhereFor()
      : TERMS_OF.inFor({ place: placeOf(state, id, country) });
  return effects.length > 0 ? [[place, TERMS_OF.days({ days })], ...effects] : [];
}

function termsOfOne(state: State, aim: Aim, one: Consequence): Term[] {
  const at = conditionsOf(state);
  const { world, edition } = at;
  switch (one.type) {
    case 'infected':
      return casesTerms(state, aim, one);
    case 'killed':
      return [[TERMS_OF.deathsHere(), formatCount(one.deaths)]];
    case 'alarmChanged': {
      const [now, then] = [world.alarm[one.country], one.alarm].map((alarm) =>
        edition.director ? STAGE_WORDS[alarmAt(state, 1, alarm).stage]() : formatShare(alarm, 0),
      );
      return now === then ? [] : [[TERMS_OF.itsAlarm(), formatStep(now, then)]];
    }
    case 'measureTaken':
      return [
        [
          MEASURE_WORDS[one.measure].name(),
          world.measures[one.country] & bitOf(one.measure)
            ? TERMS_OF.asNow()
            : TERMS_OF.fromToday(),
        ],
      ];
    case 'measuresReset':
      return measuresIn(edition.measures, world.measures[one.country] & ~one.measures).map(
        ({ id }) => [MEASURE_WORDS[id].name(), TERMS_OF.lifted()],
      );
    case 'noticed':
      if (edition.director && one.watch < 1) return [[TERMS_OF.itsAlarm(), TERMS_OF.rises()]];
      return [
        one.watch === 1
          ? [TERMS_OF.itsGovernment(), TERMS_OF.noticesYou()]
          : [TERMS_OF.theirNotice(), formatChange(one.watch, 0)],
      ];
    case 'suspected':
      if (edition.director) return [[TERMS_OF.worldsAlarm(), TERMS_OF.rises()]];
      return [[TERMS_OF.suspicion(), formatChange(one.points / 100, 0)]];
    case 'eventBegun':
      return eventTerms(state, one.event);
    case 'calledOff':
      return [[EVENT_WORDS[one.event.id].name(), TERMS_OF.calledOff()]];
    case 'bunkerHit': {
      const strength = formatShare(bunkerIn(state, one.country)?.strength ?? 0, 0);
      return [
        [
          TERMS_OF.theBunker(),
          one.strength > 0
            ? formatStep(strength, formatShare(one.strength, 0))
            : TERMS_OF.falls({ strength }),
        ],
      ];
    }
    case 'driftSpent':
      return [[TERMS_OF.lethalityEverywhere(), formatSigned(-Math.floor(state.disease.drift))]];
    case 'recombined':
      return tradeOffLines(effectsOf(edition.trait[one.trait], lineStrengths(state))).map(
        ({ label, value }) => [label, value],
      );
    case 'putToSleep':
      return [
        [
          TERMS_OF.wakes({ variant: variantName(state.variants.lineage.length - 1) }),
          TERMS_OF.onDay({ wakesOn: one.wakesOn }),
        ],
      ];
    default:
      return creatureViewOf(state)?.termsOf(state, one) ?? [];
  }
}

export const termsOf = (state: State, aim: Aim, consequences: Consequence[]) =>
  consequences.flatMap((one) => termsOfOne(state, aim, one));

export function gainsOf(state: State, aim: Aim): Term[] {
  const terms = termsOf(state, aim, aim.gains);
  if (aim.play !== 'sabotage') return terms;
  return [
    [TERMS_OF.partCure(), formatShare(labShareIn(conditionsOf(state), aim.country), 0)],
    ...terms,
  ];
}
