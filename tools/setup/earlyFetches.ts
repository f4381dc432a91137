import type { Plugin, Rolldown } from 'vite';

/** For the start of an address's hash, the modules that its first screen needs beside the app's own. */
const ROUTES = {
  '#/plague': ['src/games/plague/index.ts', 'src/shell/host/GameHost.tsx'],
  '#/containment': ['src/games/containment/index.ts', 'src/shell/host/GameHost.tsx'],
};
const SCRIPT = 'early.js';

function filesOf(
  bundle: Rolldown.OutputBundle,
  isWanted: (chunk: Rolldown.OutputChunk) => boolean,
) {
  const chunks = new Set(
    Object.values(bundle).flatMap((file) => (file.type === 'chunk' && isWanted(file) ? file : [])),
  );
  for (const { imports } of chunks)
    for (const name of imports) if (bundle[name].type === 'chunk') chunks.add(bundle[name]);
  // The largest first, so that the small ones' round trips pass while those arrive.
  const bySize = [...chunks].sort((a, b) => b.code.length - a.code.length);
  return [
    ...bySize.map(({ fileName }) => fileName),
    ...bySize.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]),
  ];
}

/** Runs in the page, and so can use nothing from outside itself. */
function fetchEarly(routes: Record<string, string[]>) {
  const [, files = []] =
    Object.entries(routes).find(([route]) => location.hash.startsWith(route)) ?? [];
  for (const href of files) {
    const kind = href.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'style' };
    document.head.append(
      Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }),
    );
  }
}

/** Fetches a big game's code alongside the app's, and not once the app has run and asked for it. */
export const earlyFetches: Plugin = {
  name: 'early-fetches',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'script', attrs: { src: `./${SCRIPT}`, async: true }, injectTo: 'head' },
  ],
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const own = filesOf(bundle, ({ isEntry }) => isEntry);
      const routes = Object.entries(ROUTES).map(([route, modules]) => [
        route,
        filesOf(bundle, ({ moduleIds }) =>
          modules.some((wanted) => moduleIds.some((id) => id.endsWith(wanted))),
        ).filter((file) => !own.includes(file)),
      ]);
      this.emitFile({
        type: 'asset',
        fileName: SCRIPT,
        source: `(${fetchEarly})(${JSON.stringify(Object.fromEntries(routes))});`,
      });
    },
  },
};
