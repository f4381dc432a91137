import type { Temper } from '../../data/story';
import type { Agency } from '../state';
import { altered } from './altered';

/** The government of this temper, while it has its way. */
export const actingOn = ({ governments }: Agency, wanted: Temper) =>
  governments.find(({ temper, yieldsUntil }) => temper === wanted && yieldsUntil === null);

/** Governments go back to their ways, and revolts end. */
export function withTimeUp(agency: Agency, day: number): Agency {
  const { governments, revolts } = agency;
  if (governments.length + revolts.length === 0) return agency;
  return altered(agency, {
    governments: governments.map((it) =>
      it.yieldsUntil === day ? { ...it, yieldsUntil: null } : it,
    ),
    revolts: revolts.filter(({ until }) => until > day),
  });
}
