import { createRequire } from 'node:module';

/**
 * Reads one of this folder's own packages. They are absent from the game's install, so an `import`
 * would break the type check there; callers state the shape that they rely on instead.
 */
export const load = createRequire(import.meta.url);
