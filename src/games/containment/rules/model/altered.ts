/**
 * `{ ...old, ...change }` for what is remade every day. In Node 20 a spread of a spread gets a new
 * hidden class each time, which slows every function that reads it.
 */
export const altered = <T extends object>(old: T, change: Partial<T>): T =>
  Object.assign({}, old, change);
