import { currentRoute } from './route';

/**
 * Dialogs and panels lie over a page, and Back closes the top one. Each has an entry in the history.
 * One that is closed another way leaves its entry, since going back is slow and would race with a
 * change of page. The next layer uses that entry again, and Back passes over it.
 */

const layers: (() => void)[] = [];

const here = () => ({
  path: currentRoute().path,
  depth: (history.state as { depth?: number } | null)?.depth,
});
let last: ReturnType<typeof here>;

function onMove() {
  const from = last;
  last = here();
  const { path, depth } = last;
  if (path !== from.path || depth === undefined || depth >= (from.depth ?? 0)) return;
  if (layers.length > depth) layers.at(-1)?.();
  else history.back();
}

/** From the start, because such entries outlive a reload. */
export function watchBack() {
  last = here();
  addEventListener('popstate', onMove);
}

/** Gives the way to remove the layer. */
export function addLayer(close: () => void) {
  layers.push(close);
  if (here().depth === undefined) history.replaceState({ depth: 0 }, '');
  const { depth = 0 } = here();
  for (let next = depth + 1; next <= layers.length; next++) history.pushState({ depth: next }, '');
  last = here();
  return () => void layers.splice(layers.indexOf(close), 1);
}
