/** `#/plague?seed=abc` is the path `/plague` with a query. */
export function currentRoute() {
  const [path, query] = location.hash.slice(1).split('?');
  return { path: path || '/', query: new URLSearchParams(query) };
}

export function watchRoute(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function goTo(path: string) {
  location.hash = path;
}

/** A seed in the address serves one game, then leaves it, so that the next game is new. */
export function takeSeedFromRoute(): string | undefined {
  const { path, query } = currentRoute();
  const seed = query.get('seed');
  if (seed) history.replaceState(null, '', `#${path}`);
  return seed || undefined;
}
