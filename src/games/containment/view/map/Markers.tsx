import { Cross, Landmark, Tent, type LucideIcon } from 'lucide-react';
import { memo } from 'react';
import { clamp } from '../../../../engine/numbers';
import { CENTRES } from '../../../../ui/map/geometry';
import { greatCircle, lineThrough } from '../../../../ui/map/paths';
import type { Point } from '../../../../ui/map/projection';
import { useMapScale } from '../../../../ui/map/view';
import { COUNTRIES } from '../../../../world/countries';

import { growthOf } from '../../rules/growth';
import { isFull } from '../../rules/model/reporting';
import { openCrises } from '../../rules/story/crises';
import { BASE } from '../../rules/teams';
import { REPORTED, TRUE } from '../colours';
import { pendingClues } from '../duel/clues';
import { useAllKnown } from '../hooks';

export const HEALTH_WORKERS = '#7be0a8';
const GOVERNMENT = '#c9a2ff';
const JUMP_DAYS = 8;
const MOST_JUMPS = 8;
const MOST_GROWING = 3;
const LEAST_MARKED = 20e6;

const routeOf = (from: number, to: number) =>
  greatCircle(COUNTRIES[from].centre, COUNTRIES[to].centre);

export function Badge(props: {
  at: Point;
  icon: LucideIcon;
  colour: string;
  size: number;
  dx?: number;
}) {
  const { at, icon: Icon, colour, size, dx = 0 } = props;
  const scale = useMapScale();
  return (
    <g transform={`translate(${at}) scale(${1 / scale}) translate(${dx} 0)`} color={colour}>
      <circle r={size} fill="#070f17" stroke="currentColor" strokeWidth={1.5} />
      <Icon x={-0.6 * size} y={-0.6 * size} size={1.2 * size} />
    </g>
  );
}

/** Where it grows most and has just jumped, where hospitals are full, which governments have their way, and where the teams are. */
export const Markers = memo(function Markers() {
  const known = useAllKnown();
  const { day, news, agency, reports } = known;
  const scale = useMapScale();
  const isUnderRing = (at: number) =>
    [...openCrises(known), ...pendingClues(known)].some(({ country }) => country === at);
  const jumps = news
    .flatMap((item) => (item.type === 'firstCase' && day - item.day < JUMP_DAYS ? item : []))
    .slice(-MOST_JUMPS);
  return (
    <g fill="none" strokeWidth={1.3 / scale}>
      {growthOf(known)
        .growing.slice(0, MOST_GROWING)
        .map((country) => (
          <circle
            key={country}
            cx={CENTRES[country][0]}
            cy={CENTRES[country][1]}
            r={17 / scale}
            stroke={TRUE}
            strokeWidth={2 / scale}
            strokeDasharray={`${5 / scale} ${3 / scale}`}
          />
        ))}
      {jumps.map(({ country, from, day: seen }) => (
        <g key={country} stroke={REPORTED} strokeOpacity={1 - (day - seen) / JUMP_DAYS}>
          {from !== null && <path d={lineThrough(routeOf(from, country))} />}
          <circle cx={CENTRES[country][0]} cy={CENTRES[country][1]} r={(6 + day - seen) / scale} />
        </g>
      ))}
      {COUNTRIES.map(
        ({ population }, country) =>
          population >= LEAST_MARKED &&
          isFull(reports, country) && (
            <Badge key={country} at={CENTRES[country]} icon={Cross} colour={TRUE} size={7} />
          ),
      )}
      {agency.governments.map(
        ({ country, yieldsUntil }) =>
          yieldsUntil === null && (
            <Badge
              key={country}
              at={CENTRES[country]}
              icon={Landmark}
              colour={GOVERNMENT}
              size={11}
              dx={-20}
            />
          ),
      )}
      {agency.teams.map(({ from, to, left, arrives }, team) => {
        if (to === null) return null;
        const route = routeOf(from ?? BASE, to);
        const done = clamp((day - left + 0.5) / (arrives - left + 0.5), 0, 1);
        const step = Math.floor(done * (route.length - 1));
        const before = agency.teams.slice(0, team).filter((other) => other.to === to).length;
        return (
          <g key={team}>
            <path
              d={lineThrough(route.slice(step))}
              stroke={HEALTH_WORKERS}
              strokeDasharray={3 / scale}
            />
            <Badge
              at={route[step]}
              icon={Tent}
              colour={HEALTH_WORKERS}
              size={11}
              dx={12 * before + (isUnderRing(to) && done === 1 ? 34 : 0)}
            />
          </g>
        );
      })}
    </g>
  );
});
