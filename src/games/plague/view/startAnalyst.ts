export const startAnalyst = () =>
  new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' });
