import { countryInText } from '../../../language/countries';
import { formatFixed, formatPercent, formatShare, roughly } from '../../../language/format';
import { messages } from '../../../language/messages';
import type { Disease } from '../data/diseases';
import { EFFECTS, type Trait } from '../data/duel';
import { mutated, type Clue, type effectOf } from '../rules/duel/moves';
import type { Move } from '../rules/duel/schema';
import { sureText } from './effects';

export const SEAT_NAMES = messages('containment.seats', {
  agency: 'The agency',
  disease: 'The disease',
});

export const KIND_WORDS = messages('containment.kinds', {
  traceable: { name: 'Brute', line: 'Deadly and very catching, but easy to trace.' },
  silent: { name: 'Ghost', line: 'Spreads unseen, so tracers miss it. Seldom kills.' },
  mild: { name: 'Sprinter', line: 'Fast, mild, and fond of winter. Wears out trust.' },
  fierce: { name: 'Reaper', line: 'Quick and dangerous, with no great weakness.' },
});

export const MOVE_NAMES = messages('containment.moves', {
  mutate: 'Mutate',
  carrier: 'Carrier',
  gathering: 'Gathering',
  rumour: 'Rumour',
});

export const TRAIT_NAMES = messages('containment.traits', {
  spread: 'Spread',
  stealth: 'Stealth',
  harm: 'Harm',
  drift: 'Drift',
});

/** A move as the agency meets it. */
export const CLUE_WORDS = messages('containment.clues', {
  mutate: {
    name: 'Odd samples',
    line: 'A mutation may be taking hold here. It would change the disease everywhere, for good.',
  },
  carrier: {
    name: 'A traveller',
    line: 'A carrier may be on the way, with about {cases} cases. Travel checks here would cut that.',
  },
  gathering: {
    name: 'Tickets on sale',
    line: 'A gathering may be coming: {effect}. More distancing here would cut that.',
  },
  rumour: {
    name: 'Whispers',
    line: 'A rumour may be about to break: {effect}. Less distancing here would cut that.',
  },
});

export const CLUES = messages('containment.clue', {
  guarded: 'a team will be there',
  teamStops: 'A team here would stop it. It may be a bluff.',
  teamWillStop: 'Your team will stop it, if it is real.',
  landed: '{move} in {place}: it landed.',
  stopped: '{move} in {place}: a team stopped it.',
  nothing: '{move} in {place}: a bluff.',
  pending: '{move} in {place}.',
  withTrait: '{move} ({trait})',
  cases: 'about {cases} new cases there',
  spread: 'R0 from {from} to {to}, everywhere',
  stealth: 'spread without symptoms from {from} to {to}',
  harm: 'kills {to}, up from {from}',
  drift: 'undoes some {days, number} days of work on the vaccine',
});

type Prospect = ReturnType<typeof effectOf>;

export const clueText = ({ type }: Clue, { effect, cases }: Prospect) =>
  CLUE_WORDS[type].line({ cases: roughly(cases), effect: sureText(effect) });

export const prospectText = ({ effect, cases }: Prospect) =>
  Object.keys(effect).length > 0 ? sureText(effect) : CLUES.cases({ cases: roughly(cases) });

export function traitText(disease: Disease, trait: Trait, pace: number): string {
  const change = (figure: (it: Disease) => string) => ({
    from: figure(disease),
    to: figure(mutated(disease, trait)),
  });
  switch (trait) {
    case 'spread':
      return CLUES.spread(change(({ r0 }) => formatFixed(r0, 2)));
    case 'stealth':
      return CLUES.stealth(change(({ stealth }) => formatPercent(stealth)));
    case 'harm':
      return CLUES.harm(change(({ fatality }) => formatShare(fatality)));
    case 'drift':
      return CLUES.drift({ days: Math.round(EFFECTS.drift / pace) });
  }
}

export function moveText(
  move: Pick<Move, 'type' | 'country' | 'trait' | 'outcome'> & { isBluff?: boolean },
) {
  const { type, country, trait, outcome, isBluff } = move;
  const name =
    trait && !isBluff
      ? CLUES.withTrait({ move: MOVE_NAMES[type](), trait: TRAIT_NAMES[trait]() })
      : MOVE_NAMES[type]();
  return CLUES[outcome ?? (isBluff ? 'nothing' : 'pending')]({
    move: name,
    place: countryInText(country),
  });
}
