import { COUNTRIES } from '../../../world/countries';
import { editionOf } from '../data/editions';
import type { PathogenId } from '../data/pathogens';
import type { Aim } from '../rules/aim';
import type { Command } from '../rules/command';
import { bestBy } from '../rules/model/ranking';
import { todaysVariant } from '../rules/model/variants';
import { choicesAt, suggestedAims, worthOf } from '../rules/plays';
import { whyNotPlay } from '../rules/plays/terms';
import type { State } from '../rules/state';
import { caughtShare } from './habits';
import { wouldBurnOut } from './judgement';
import { isKilling, isTimeToKill } from './shopping';
import type { Temperament } from './temperaments';

/** What a bot does with its pathogen's own play, when that is ready and can be paid for. */
type Knack = (state: State, mind: Temperament) => Aim | undefined;

const worthAtLeast = (least: number) => (state: State) =>
  suggestedAims(state, 'special').find((aim) => worthOf(state, aim) > least);

const choicesOf = (state: State) =>
  suggestedAims(state, 'special')
    .slice(0, 1)
    .flatMap(({ country }) => choicesAt(state, 'special', country));

/** The days of research, or of waiting, that a play must save to be worth its price. */
const WORTH_DAYS = { dig: 4, hide: 3, spores: 500, march: 12, envoy: 25 };

const KNACKS: Record<PathogenId, Knack> = {
  bacteria: (state) => (state.cure.start ? worthAtLeast(WORTH_DAYS.dig)(state) : undefined),
  virus: (state, mind) =>
    bestBy(choicesOf(state), ({ trait = '' }) => {
      const {
        lethality = 0,
        infectivity = 0,
        severity = 0,
        labs = 0,
      } = editionOf(state).trait[trait].effects;
      if (!isTimeToKill(state, mind)) return lethality > 0 ? 0 : infectivity - severity + 20 * labs;
      return wouldBurnOut(state, [trait], mind.leadDays, mind.safeRatio) ? 0 : lethality;
    }),
  fungus: (state) =>
    state.world.arrivals.length > 1 || state.world.day > 10
      ? worthAtLeast(WORTH_DAYS.spores)(state)
      : undefined,
  parasite: (state) => (isKilling(state) ? undefined : worthAtLeast(WORTH_DAYS.hide)(state)),
  prion: (state) => (isKilling(state) && todaysVariant(state) ? choicesOf(state).at(0) : undefined),
  nanite: worthAtLeast(0),
  engineered: (state) =>
    state.disease.drift >= (state.cure.start ? 1 : 2) ? worthAtLeast(0)(state) : undefined,
  zombie: worthAtLeast(WORTH_DAYS.march),
  worm: worthAtLeast(WORTH_DAYS.envoy),
};

export function playSpecial(state: State, mind: Temperament): Command | undefined {
  const aim = whyNotPlay(state, 'special')
    ? undefined
    : KNACKS[state.disease.pathogen](state, mind);
  return (
    aim && { type: 'special', country: COUNTRIES[aim.country].id, option: aim.option || undefined }
  );
}

/** The traits that serve a pathogen's own play or powers, each with the share of the world caught that it waits for. */
const OWN_TRAITS: Partial<Record<PathogenId, Record<string, number>>> = {
  virus: { proofreading: 0, 'antigen-drift': 0.001 },
  zombie: {
    'light-sleepers': 0.2,
    appetite: 0.3,
    'dinner-bell': 0.6,
    seabed: 0.7,
    'pile-up': 0.8,
    'long-stride': 0.9,
    'second-wind': 0.95,
    'shallow-graves': 0.95,
  },
  worm: {
    inkling: 0.05,
    'good-news': 0.15,
    handshake: 0.3,
    'small-talk': 0.4,
    doorstepping: 0.5,
    conviction: 0.6,
    'warm-smile': 0.7,
    motorcade: 0.8,
    agenda: 0.85,
    blinking: 0.9,
    'state-visit': 0.9,
  },
};

export const ownTraitsDue = (state: State) =>
  Object.entries(OWN_TRAITS[state.disease.pathogen] ?? {}).flatMap(([id, from]) =>
    caughtShare(state) >= from ? id : [],
  );
