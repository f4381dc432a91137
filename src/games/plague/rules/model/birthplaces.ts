import { COUNTRIES } from '../../../../world/countries';
import type { Variant } from '../mechanicsState';
import type { State } from '../state';
import { conditionsOf } from './conditions';
import { workingLabs } from './labs';
import { profilerOf } from './profile';
import { bestBy } from './ranking';
import { fundingOf } from './research';
import { symptomsIn } from './strains';
import { countriesWhere } from './totals';
import { channelsOf } from './travel';
import { todaysVariant, withoutNewest } from './variants';

export interface Birthplace {
  country: number;
  /** It spreads fastest from there, starts at a laboratory, is seen last, or chases its parent. */
  why: 'fast' | 'lab' | 'quiet' | 'chase';
}

/** Where a variant of today's symptoms could arise, best first. `parent` is the variant before it. */
export function suggestedBirthplaces(state: State, parent: Variant): Birthplace[] {
  const at = conditionsOf(state);
  const { world, edition } = at;
  const hosts = countriesWhere((country) => world.infected[country] > 0);
  const reach = new Float64Array(COUNTRIES.length);
  for (const { links, sent, welcome } of channelsOf(at)) {
    for (const country of hosts) {
      const { partners, traffic } = links[country];
      // A root, because many thin routes spread a variant faster than one thick one.
      for (let link = 0; link < partners.length; link++)
        reach[country] += Math.sqrt(traffic[link] * sent[country] * welcome[partners[link]]);
    }
  }
  const weightOf = (country: number) =>
    (reach[country] + 0.01) * Math.sqrt(Math.sqrt(world.infected[country]));
  const places = {
    fast: bestBy(hosts, weightOf),
    lab: bestBy(
      workingLabs(at),
      (country) => fundingOf(at)[country] * Math.sqrt(world.infected[country]),
    ),
    quiet: bestBy(
      hosts,
      (country) =>
        Math.sqrt(world.infected[country]) /
        ((0.1 + edition.countries[country].health) * (0.5 + reach[country])),
    ),
    chase: world.infected[parent.country] > 0 ? parent.country : undefined,
  };

  const [was, is] = [parent.symptoms, symptomsIn(edition, state.mutations.owned)].map(
    profilerOf(state),
  );
  const order: Birthplace['why'][] =
    is.severity < was.severity && parent.birth === 'mutated'
      ? ['chase', 'fast', 'quiet']
      : at.isKnown && is.labs > was.labs && is.lethality === was.lethality
        ? ['lab', 'fast', 'quiet']
        : ['fast', 'lab', 'quiet'];
  return order
    .flatMap((why) => (places[why] === undefined ? [] : { why, country: places[why] }))
    .filter(
      ({ country }, index, all) => all.findIndex((other) => other.country === country) === index,
    );
}

export function todaysBirthplaces(state: State): Birthplace[] {
  const variants = withoutNewest(state.variants);
  const parent = variants.lineage.at(-1);
  return parent && todaysVariant(state) ? suggestedBirthplaces({ ...state, variants }, parent) : [];
}
