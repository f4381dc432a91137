import { entriesOf } from '../../../engine/json';
import { countryInText } from '../../../language/countries';
import {
  dotted,
  formatFactor,
  formatFixed,
  formatPercent,
  formatSigned,
  signed,
} from '../../../language/format';
import { intl } from '../../../language/intl';
import { isUrban, type Country } from '../../../world/countries';
import type { Effect, Effects } from '../data/effects';
import type { Modifiers } from '../data/modifiers';
import type { Goal } from '../data/scenario';
import type { Arrival } from '../rules/core/state';
import { EFFECT_NAMES, MODIFIER_NAMES, TERMS } from './words';

/** A small factor keeps three figures, so that a list of them multiplies out. */
export const times = (factor: number) =>
  signed(
    '×',
    factor < 1
      ? intl().formatNumber(factor, { minimumSignificantDigits: 2, maximumSignificantDigits: 3 })
      : formatFixed(factor, 2),
  );

export function characterOf(country: Country): string {
  const { temperature, humidity, wealth } = country;
  return dotted(
    temperature >= 22 ? TERMS.hot() : temperature <= 11 ? TERMS.cold() : TERMS.mild(),
    humidity >= 0.5 ? TERMS.humid() : TERMS.arid(),
    wealth >= 0.7 ? TERMS.rich() : wealth <= 0.35 && TERMS.poor(),
    isUrban(country) ? TERMS.urban() : TERMS.rural(),
  );
}

export const routeOf = ({ way, from }: Pick<Arrival, 'way' | 'from'>) =>
  TERMS.route({ way, place: countryInText(from) });

/** `asTitle` heads the reports. */
export function goalText({ type, percent, byDay = 0, unseen }: Goal, asTitle = false): string {
  const values = {
    type,
    percent,
    share: intl().formatNumber(percent / 100, { style: 'percent', maximumFractionDigits: 3 }),
    byDay,
    unseen: String(unseen),
  };
  return asTitle ? TERMS.goalTitle(values) : TERMS.goal(values);
}

const STATS: Effect[] = ['infectivity', 'severity', 'lethality'];

function effectLine(effect: Effect, size: number) {
  const label = EFFECT_NAMES[effect]();
  if (effect === 'drift' || STATS.includes(effect))
    return { label, value: formatSigned(size, Number(!Number.isInteger(size))) };
  return {
    label,
    value:
      effect === 'mutation' && size <= -1 ? TERMS.farFewer() : formatPercent(size, 0, 'always'),
  };
}

/** The effects that are not among the three stats. */
export const effectLines = (effects: Effects) =>
  entriesOf(effects)
    .filter(([effect]) => !STATS.includes(effect))
    .map(([effect, size]) => effectLine(effect, size));

export const modifiersText = (modifiers: Partial<Modifiers>) =>
  dotted(
    ...entriesOf(modifiers).map(([id, size]) =>
      id === 'temperature'
        ? TERMS.temperature({
            change: formatSigned(size, Number(!Number.isInteger(size))),
          })
        : TERMS.modifier({
            name: MODIFIER_NAMES[id](),
            factor: formatFactor(size),
          }),
    ),
  );

const WORSE_FOR_MORE: Effect[] = ['severity', 'fear', 'mutation'];

/** Every effect, the three stats too, coloured as a gain or a drawback. */
export const tradeOffLines = (effects: Effects) =>
  entriesOf(effects).map(([effect, size]) => ({
    ...effectLine(effect, size),
    colour: size > 0 !== WORSE_FOR_MORE.includes(effect) ? 'var(--action)' : 'var(--cure)',
  }));

export const daysText = ([fewest, most]: [number, number]) =>
  fewest === most ? TERMS.days({ days: most }) : TERMS.toDays({ fewest, most });
