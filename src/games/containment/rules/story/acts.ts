import { CAPABILITIES, CAPABILITY_IDS, type Capability } from '../../data/capabilities';
import { VARIANTS } from '../../data/balance';
import { STORY, type Act, type Milestone } from '../../data/story';
import { COUNTRIES } from '../../../../world/countries';
import { withEffect } from '../model/effects';
import { READY } from '../model/vaccine';
import type { State } from '../state';
import { diceOn, withNews, type Storied } from './plot';

type Reached = Pick<State, 'milestones'>;

export const dayOf = ({ milestones }: Reached, wanted: Milestone) =>
  milestones.find(({ milestone }) => milestone === wanted)?.day;

export const actOf = (state: Reached): Act =>
  (['race', 'hold'] as const).find((act) => dayOf(state, act) !== undefined) ?? 'contain';

/** The earliest milestone whose capability is yet to be chosen. */
export const openOffer = ({ milestones }: Reached) =>
  milestones.find(({ offer }) => offer.length > 0);

function reach(state: Storied, milestone: Milestone): Storied {
  const { day, agency, milestones } = state;
  const taken = [...agency.capabilities, ...milestones.flatMap(({ offer }) => offer)];
  // Dealt as on day 0, so that the offer is the same whenever the milestone comes.
  const offer = diceOn(
    state.truth.plot,
    0,
  )(`offer ${milestones.length}`)
    .shuffle(CAPABILITY_IDS)
    .filter((id) => CAPABILITIES[id].offeredAt.includes(milestones.length) && !taken.includes(id))
    .slice(0, STORY.offered);
  return withNews(
    {
      ...state,
      agency: withEffect(agency, day, { influence: STORY.influenceAtMilestone }),
      milestones: [...milestones, { milestone, day, offer }],
    },
    { day, type: 'milestone', milestone },
  );
}

function withVariant(state: Storied): Storied {
  const { day, truth, origin } = state;
  const found = diceOn(truth.plot, day)('variant').weighted([...truth.people.onsets]);
  const variant = { day: day - VARIANTS.hiddenDays, country: found < 0 ? origin : found };
  return { ...state, truth: { ...truth, variants: [...truth.variants, variant] } };
}

function withWinter(state: Storied): Storied {
  const { day, agency } = state;
  const { warningDays, days, spread, latitude } = STORY.winter;
  const countries = COUNTRIES.flatMap((it, country) => (it.latitude > latitude ? country : []));
  const from = day + warningDays;
  const winter = { change: spread, countries, from, until: from + days, isCold: true };
  return { ...state, agency: { ...agency, localSurges: [...agency.localSurges, winter] } };
}

/** Reaches the milestone that is due today, if one is. */
export function withMilestones(state: Storied): Storied {
  const { day, agency, reports, truth } = state;
  const { kind, day: upsetDay } = truth.plot.upset;
  if (day === upsetDay)
    return reach(kind === 'variant' ? withVariant(state) : withWinter(state), kind);
  const act = actOf(state);
  if (act === 'hold' && agency.vaccine.work >= READY) return reach(state, 'race');
  const [earliest, latest] = STORY.holdDays;
  if (act !== 'contain' || day < earliest) return state;
  const isOut = reports.alert.filter(Boolean).length >= STORY.holdCountries;
  return isOut || day >= latest ? reach(state, 'hold') : state;
}

export function choose(state: State, capability: Capability) {
  const { day, agency, milestones } = state;
  const open = openOffer(state);
  if (!open?.offer.includes(capability)) return { refused: { type: 'notOffered' as const } };
  const gained = { ...agency, capabilities: [...agency.capabilities, capability] };
  return {
    state: {
      ...state,
      agency: withEffect(gained, day, CAPABILITIES[capability].effect),
      milestones: milestones.map((it) => (it === open ? { ...it, offer: [] } : it)),
    },
  };
}
