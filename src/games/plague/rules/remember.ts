import { lruMemoize } from '@reduxjs/toolkit';

/** Enough for yesterday, today, and the futures that a screen or a bot sets beside them. */
const RESULTS_KEPT = 8;

/** For functions of the state that are asked again and again each day. */
export const remember = <Args extends unknown[], Value>(compute: (...args: Args) => Value) =>
  lruMemoize(compute, { maxSize: RESULTS_KEPT }) as (...args: Args) => Value;
