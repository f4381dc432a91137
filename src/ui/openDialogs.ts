import { signal, useSignal } from './signal';

/** Bottom to top. Any open dialog stops the clock and the game's keys. */
export const openDialogs = signal<HTMLDialogElement[]>([]);

export const useIsDialogOpen = () => useSignal(openDialogs).length > 0;
