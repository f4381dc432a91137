import { FILE_LIMITS } from '../formats/limits';

/** `#/plague?seed=abc` is the path `/plague` with a query. */
export function currentRoute() {
  const [path, query] = location.hash.slice(1).split('?');
  // Some chats percent-encode a link's slashes, or break it at one.
  const plain = path.replace(/%(25)?2f/gi, '/').replace(/%(0a|0d|20)/gi, '');
  return { path: plain || '/', query: new URLSearchParams(query) };
}

let search: string | undefined;

/** Chrome sends no `hashchange` for a step in the history that changes what is before the `#` too. */
function noticeSearch() {
  if (location.search === search) return;
  search = location.search;
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Takes a field out of what is before the `#`. */
export function dropFromSearch(field: string) {
  const address = new URL(location.href);
  address.searchParams.delete(field);
  history.replaceState(history.state, '', address);
  search = location.search;
}

export function watchRoute(onChange: () => void) {
  search ??= location.search;
  addEventListener('popstate', noticeSearch);
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function goTo(path: string) {
  location.hash = path;
}

/** The whole address of a route, to give to someone else. */
export const addressOf = (path: string) => `${location.origin}${location.pathname}#${path}`;

/** Reads a field of the query and takes it out of the address, so that it acts only once. */
export function takeFromRoute(field: string): string | undefined {
  const { path, query } = currentRoute();
  const value = query.get(field) ?? undefined;
  if (value === undefined) return undefined;
  query.delete(field);
  history.replaceState(history.state, '', [`#${path}`, query.toString()].filter(Boolean).join('?'));
  return value;
}

/** A seed in the address serves the next new game. It never replaces a saved one by itself. */
export const seedInRoute = () =>
  currentRoute().query.get('seed')?.slice(0, FILE_LIMITS.seedLength) || undefined;

export function takeSeedFromRoute() {
  const seed = seedInRoute();
  takeFromRoute('seed');
  return seed;
}
