import { useEffect, useRef, useState } from 'react';
import { useLiveRun, waitsItsTurn } from '../hooks';
import { keyframesAlong } from '../../../../ui/map/paths';
import { tripsOn, type Trip } from './trips';

const MOST_VEHICLES = 40;
const DAILY_DEPARTURES = 4;
/** Map units a second at normal speed. */
const PACE = { air: 70, sea: 22 };
const LEAST_SECONDS = 1.2;

export interface Voyage extends Trip, ReturnType<typeof keyframesAlong> {
  seconds: number;
  /** On the clock of played time, which stands still while the game does. */
  landsAt: number;
}

/**
 * A first case hurries to land as its country turns red. The rest hardly follow the clock, which
 * keeps them easy to watch, and take-offs few: each costs more than many frames of flight.
 */
const hasteOf = ({ bringsFirstCase }: Trip, speed: number) =>
  bringsFirstCase ? 1.5 * Math.sqrt(speed) : Math.sqrt(Math.sqrt(speed));

function depart(trip: Trip, speed: number, now: number): Voyage {
  const keyframes = keyframesAlong(trip.points);
  const pace = PACE[trip.way] * hasteOf(trip, speed);
  const seconds = Math.max(LEAST_SECONDS, keyframes.length / pace);
  return { ...trip, ...keyframes, seconds, landsAt: now + seconds };
}

/** The planes and ships under way. They are only for show, so they are no part of the state. */
export function useVoyages(showsOnlyFirstCases: boolean): Voyage[] {
  const run = useLiveRun();
  const [voyages, setVoyages] = useState<Voyage[]>([]);
  const fleet = useRef({ voyages, now: 0, queued: 0 });

  useEffect(() => {
    let seen = run.get().ticks;
    return run.subscribe(() => {
      const { ticks, state } = run.get();
      if (ticks === seen) return;
      seen = ticks;
      const clock = run.getClock();
      const now = (fleet.current.now += 1 / clock.speed);
      const queued = (fleet.current.queued += showsOnlyFirstCases ? 0 : DAILY_DEPARTURES);
      const underWay = fleet.current.voyages.filter(({ landsAt }) => landsAt > now);
      const isWaiting = waitsItsTurn('traffic', state, clock);
      const leaving = isWaiting ? 0 : Math.min(queued, MOST_VEHICLES - underWay.length);
      const trips = tripsOn(state, leaving);
      if (isWaiting && trips.length === 0) return;
      // Ordinary traffic only fills the room there is. A first case pushes the oldest vehicle out.
      const all = [...underWay, ...trips.map((trip) => depart(trip, clock.speed, now))];
      const left = Math.min(MOST_VEHICLES, queued - leaving);
      fleet.current = { voyages: all.slice(-MOST_VEHICLES), now, queued: left };
      setVoyages(fleet.current.voyages);
    });
  }, [run, showsOnlyFirstCases]);

  return voyages;
}
