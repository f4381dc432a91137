import { formatPercent, formatShare, formatSigned, seriesOf } from '../../../language/format';
import { messages } from '../../../language/messages';
import { CARRIERS_REACH, EFFECT_DAYS, type Choice, type Effect } from '../data/effects';
import type { World } from '../rules/model/scene';
import { READY } from '../rules/model/vaccine';
import { daysGainedBy } from '../rules/outlook';

export const EFFECTS = messages('containment.effects', {
  funds: '{funds} funds',
  trust: '{trust} trust',
  grant: '{funds} funds a week',
  influence: '{influence} influence',
  doses: 'supply of doses {share}',
  revolt: 'no distancing there for {days, number} days',
  carriers: 'cases go out to {countries, number} countries',
  spreadNearby: 'spread {share} nearby for {effect, number} days',
  diseaseBetterKnown: 'the disease is better known',
  vaccinesProgress: 'vaccine’s progress {work}',
  vaccinesEffect: 'vaccine’s effect {share}',
  peopleTire: 'people tire',
  peopleLessTired: 'people are less tired',
  spreadForDays: 'spread {share} for {effect, number} days',
  oddsOfDying: 'odds of dying {share}',
  oneMoreTeam: 'one more team',
  dosesComeSame: 'doses come on the same day',
  dosesAboutDays: 'doses about {days, plural, one {# day} other {# days}} sooner',
  dosesAboutDaysLater: 'doses about {days, plural, one {# day} other {# days}} later',
  forSure: 'For sure: {effect}',
  chance: '{risk} chance: {effect}',
  nothingChanges: 'Nothing changes',
  nothing: 'nothing changes',
  done: 'Done',
  itWentBadly: 'It went badly',
  itWentWell: 'It went well',
  luckEffects: '{luck}: {effects}',
});

export const SHORT_CUT_WORDS = messages('containment.shortCut', [
  'Back the first design that works',
  'Run the trials side by side',
  'Build before the recipe is settled',
]);

const signedShare = (share: number) => formatPercent(share, 0, 'always');

const EFFECT_WORDS: Record<keyof Effect, (value: number, isLocal: boolean) => string> = {
  grant: (funds) => EFFECTS.grant({ funds: formatSigned(funds) }),
  influence: (influence) => EFFECTS.influence({ influence: formatSigned(influence) }),
  doses: (share) => EFFECTS.doses({ share: signedShare(share) }),
  revolt: (days) => EFFECTS.revolt({ days }),
  carriers: () => EFFECTS.carriers({ countries: CARRIERS_REACH }),
  funds: (funds) => EFFECTS.funds({ funds: formatSigned(funds) }),
  trust: (trust) => EFFECTS.trust({ trust: formatSigned(trust) }),
  study: () => EFFECTS.diseaseBetterKnown(),
  work: (work) => EFFECTS.vaccinesProgress({ work: signedShare(work / READY) }),
  efficacy: (share) => EFFECTS.vaccinesEffect({ share: signedShare(share) }),
  fatigue: (share) => (share > 0 ? EFFECTS.peopleTire() : EFFECTS.peopleLessTired()),
  spread: (share, isLocal) =>
    (isLocal ? EFFECTS.spreadNearby : EFFECTS.spreadForDays)({
      share: signedShare(share),
      effect: EFFECT_DAYS,
    }),
  deaths: (share) => EFFECTS.oddsOfDying({ share: signedShare(share) }),
  teams: () => EFFECTS.oneMoreTeam(),
};

/** What work on the vaccine is worth in days depends on its funding, so only today can say. */
function dosesText(effect: Effect, today?: World) {
  const days = today ? daysGainedBy(today, effect) : null;
  if (days === null) return undefined;
  if (days === 0) return EFFECTS.dosesComeSame();

  return days > 0 ? EFFECTS.dosesAboutDays({ days }) : EFFECTS.dosesAboutDaysLater({ days: -days });
}

/** `isLocal` for a crisis, whose effects have a place. */
interface Setting {
  today?: World;
  isLocal?: boolean;
}

const effectText = (effect: Effect = {}, { today, isLocal = false }: Setting) =>
  seriesOf(
    Object.entries(effect).map(
      ([kind, value]) =>
        (kind === 'work' && dosesText(effect, today)) ||
        EFFECT_WORDS[kind as keyof Effect](value, isLocal),
    ),
  );

/** What is sure, and then each thing that may happen with its chance. */
export function oddsOf({ sure, risk = 0, bad, good }: Choice, setting: Setting = {}) {
  const certain = effectText(sure, setting);
  const lines = [
    certain ? { tone: 'sure', text: EFFECTS.forSure({ effect: certain }) } : undefined,
    good && {
      tone: 'good',
      text: EFFECTS.chance({
        risk: formatShare(1 - risk, 0),
        effect: effectText(good, setting),
      }),
    },
    bad && {
      tone: 'bad',
      text: EFFECTS.chance({ risk: formatShare(risk, 0), effect: effectText(bad, setting) }),
    },
  ].filter((line) => line !== undefined);
  return lines.length > 0 ? lines : [{ tone: 'sure', text: EFFECTS.nothingChanges() }];
}

export function outcomeText(
  { sure, risk, bad, good }: Choice,
  wentBadly: boolean,
  isLocal = false,
): string {
  const effects = seriesOf(
    [sure, wentBadly ? bad : good].map((effect) => effectText(effect, { isLocal })),
  );
  const luck = !risk ? EFFECTS.done() : wentBadly ? EFFECTS.itWentBadly() : EFFECTS.itWentWell();
  return effects ? EFFECTS.luckEffects({ luck, effects }) : luck;
}

/** What a crisis's team, or its deadline, is sure to bring. */
export const sureText = (effect: Effect, today?: World) =>
  effectText(effect, { today, isLocal: true }) || EFFECTS.nothing();
