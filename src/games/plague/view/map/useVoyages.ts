import { useEffect, useRef, useState } from 'react';
import { clamp } from '../../../../engine/numbers';
import { FASTEST } from '../glances';
import { useLiveRun } from '../hooks';
import { keyframesAlong } from '../../../../ui/map/paths';
import { tripsOf, tripsOn, type Trip } from './trips';

const MOST_VEHICLES = 40;
/** Each is an animated element, and those are dear. A variant's leave room for a first case's. */
const MOST_ARCS = { firstCase: 6, variant: 2 };
const DAILY_DEPARTURES = 4;
/** Map units a second at normal speed. */
const PACE = { air: 70, sea: 22 };
const LEAST_SECONDS = 1.2;

export interface Voyage extends Trip, ReturnType<typeof keyframesAlong> {
  seconds: number;
  /** A flight that matters, drawn with its whole route. */
  hasArc: boolean;
  /** On the clock of played time, which stands still while the game does. */
  landsAt: number;
}

const matters = (trip: Trip) => trip.bringsFirstCase || trip.bringsVariant === true;

/**
 * A first case hurries to land as its country turns red. The rest hardly follow the clock, which
 * keeps them easy to watch.
 */
const hasteOf = (trip: Trip, speed: number) =>
  matters(trip) ? 1.5 * Math.sqrt(speed) : Math.sqrt(Math.sqrt(speed));

function depart(trip: Trip, speed: number, now: number, hasArc: boolean): Voyage {
  const keyframes = keyframesAlong(trip.points);
  const pace = PACE[trip.way] * hasteOf(trip, speed);
  const seconds = Math.max(LEAST_SECONDS, keyframes.length / pace);
  return { ...trip, ...keyframes, seconds, hasArc, landsAt: now + seconds };
}

/** The planes and ships under way. They are only for show, so they are no part of the state. */
export function useVoyages(showsOnlyFirstCases: boolean): Voyage[] {
  const run = useLiveRun();
  const [voyages, setVoyages] = useState<Voyage[]>([]);
  const fleet = useRef({ voyages, now: 0, queued: 0 });

  useEffect(() => {
    let seen = run.get();
    return run.subscribe(() => {
      const before = seen;
      const { ticks, state } = (seen = run.get());
      const isNewDay = ticks !== before.ticks;
      // Between two days, only a play can bring a first case.
      const played = state.world.arrivals.slice(before.state.world.arrivals.length);
      if (!isNewDay && played.length === 0) return;
      const clock = run.getClock();
      const now = (fleet.current.now += isNewDay ? 1 / clock.speed : 0);
      const queued = (fleet.current.queued += showsOnlyFirstCases ? 0 : DAILY_DEPARTURES);
      const all = fleet.current.voyages.filter(({ landsAt }) => landsAt > now);
      // At top speed it leaves every other day, in half as many batches.
      const isWaiting = !isNewDay || (clock.speed === FASTEST && state.world.day % 2 === 0);
      // Ordinary traffic only fills the room there is.
      const leaving = isWaiting ? 0 : clamp(MOST_VEHICLES - all.length, 0, queued);
      const trips = isNewDay ? tripsOn(state, leaving) : tripsOf(played);
      if (isWaiting && trips.length === 0) return;
      for (const trip of trips) {
        const most = trip.bringsVariant ? MOST_ARCS.variant : MOST_ARCS.firstCase;
        const hasRoom = !isNewDay || all.filter(({ hasArc }) => hasArc).length < most;
        all.push(depart(trip, clock.speed, now, matters(trip) && hasRoom));
      }
      fleet.current = { voyages: all, now, queued: Math.min(MOST_VEHICLES, queued - leaving) };
      setVoyages(all);
    });
  }, [run, showsOnlyFirstCases]);

  return voyages;
}
