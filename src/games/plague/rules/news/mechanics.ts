import type { Moment } from '../actions';
import { bunkerIn } from '../model/labs';
import { countriesWhere } from '../model/totals';
import { todaysVariant } from '../model/variants';
import { report } from './report';

/** Only the first few countries to notice make the news. */
const WATCHERS_TOLD = 4;

export function* watchers({ before, now }: Moment) {
  if (before.watch === now.watch || now.cure.start) return;
  const already = countriesWhere((country) => before.watch[country] === 1).length;
  const countries = countriesWhere(
    (country) => now.watch[country] === 1 && before.watch[country] < 1,
  );
  if (countries.length > 0 && already < WATCHERS_TOLD)
    yield report('cure', already === 0 ? 3 : 1, { type: 'noticed', countries });
}

/** A variant is news on the day after it is made, since until then it can still be changed. */
export function* variantNews({ before, now }: Moment) {
  const { lineage, arrivals, shares } = now.variants;
  const variant = lineage.length - 1;
  const made = todaysVariant(before);
  if (made) yield report('disease', 2, { type: 'variantArose', variant, country: made.country });
  if (shares.length === 0) return;
  const countries = now.labs.sites.filter(
    (country) => arrivals[variant][country] === now.world.day,
  );
  if (countries.length > 0)
    yield report('disease', 1, { type: 'variantReached', variant, countries });
}

export function* bunkers({ before, now }: Moment) {
  const standing = now.labs.bunkers?.map(({ country }) => country) ?? [];
  if (!before.labs.bunkers && standing.length > 0)
    yield report('cure', 3, { type: 'lastStand', countries: standing });
  const countries = standing.filter(
    (country) => bunkerIn(before, country) && !bunkerIn(now, country),
  );
  if (countries.length > 0) yield report('cure', 3, { type: 'bunkerFell', countries });
}
