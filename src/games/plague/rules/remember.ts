/** Caches the last result, for functions of the state that are asked again and again each day. */
export function remember<Args extends unknown[], Value>(compute: (...args: Args) => Value) {
  let last: { args: Args; value: Value } | undefined;
  return (...args: Args): Value => {
    if (!last || last.args.some((arg, index) => arg !== args[index]))
      last = { args, value: compute(...args) };
    return last.value;
  };
}
