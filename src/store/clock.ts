import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

const initialState = {
  /** A multiple of the game's normal tick rate. */
  speed: 1,
  /** By the player. */
  paused: false,
  /** By dialogs and the like. The clock runs when the last one lets go. */
  holds: 0,
};

export const clockSlice = createSlice({
  name: 'clock',
  initialState,
  reducers: {
    speedChosen(clock, { payload }: PayloadAction<number>) {
      clock.speed = payload;
    },
    pauseChosen(clock, { payload }: PayloadAction<boolean>) {
      clock.paused = payload;
    },
    clockHeld(clock) {
      clock.holds += 1;
    },
    clockReleased(clock) {
      clock.holds -= 1;
    },
  },
});

export const { speedChosen, pauseChosen, clockHeld, clockReleased } = clockSlice.actions;
export type Clock = typeof initialState;

export const isRunning = ({ paused, holds }: Clock) => !paused && holds === 0;
