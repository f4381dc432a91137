import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import pxToRem from 'postcss-pxtorem';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { earlyFetches } from './tools/setup/earlyFetches.ts';
import { LANGUAGE_WORKER, offlineLanguages } from './tools/setup/offlineLanguages.ts';

/** Every character up to the mathematical signs. */
const LATIN = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, code) => code));
const PAGE_COLOUR = '#070f17';

/** Only in the build: the development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'" />\n    <title>`,
    ),
};

/** Vite lists the bundled libraries in licenses.md. These reach the build by other ways. */
const NOTICES = {
  'Patient Zero and its data': 'LICENSE',
  Barlow: 'node_modules/@fontsource/barlow/LICENSE',
  'Sofia Sans': 'node_modules/@fontsource/sofia-sans/LICENSE',
  'IBM Plex Sans Arabic': 'node_modules/@fontsource/ibm-plex-sans-arabic/LICENSE',
  Workbox: 'node_modules/workbox-core/LICENSE',
};

const notices: Plugin = {
  name: 'notices',
  generateBundle() {
    const texts = Object.entries(NOTICES).map(
      ([name, path]) => `# ${name}\n\n${readFileSync(path, 'utf8')}`,
    );
    this.emitFile({ type: 'asset', fileName: 'notices.txt', source: texts.join('\n\n') });
  },
};

/** Hinting, and features that no screen asks for, are over a third of Barlow. */
const leanFonts: Plugin = {
  name: 'lean-fonts',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !/barlow.*\.woff2$/.test(file.fileName)) continue;
      const options = {
        targetFormat: 'woff2' as const,
        noHinting: true,
        keepFeatures: ['kern', 'liga', 'tnum', 'mark', 'ccmp'],
      };
      file.source = await subsetFont(Buffer.from(file.source), LATIN, options);
    }
  },
};

/** Type follows the browser's font size, except where it is fitted into a drawing. */
const typeInRem = pxToRem({
  propList: ['font', 'font-size', 'line-height', '--figure-size', '--control'],
  exclude: /[\\/](map[\\/].*|TraitGraph|LineChart)\.module\.css/,
});

const offline = VitePWA({
  // src/platform/updates.ts lets a new worker in only when the player asks.
  registerType: 'prompt',
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,webp,md,txt}', '**/barlow*.woff2'],
    globIgnores: [LANGUAGE_WORKER],
    importScripts: [LANGUAGE_WORKER],
    clientsClaim: true,
    // Routes are in the hash, so the game is only ever the folder itself, with any query.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
  manifest: {
    name: 'Patient Zero',
    short_name: 'Patient Zero',
    description: 'Six games about contagion. Free, offline, no account.',
    theme_color: PAGE_COLOUR,
    background_color: PAGE_COLOUR,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

/** What every game needs, without maps, charts and sound. */
const SHELL =
  /src[\\/](shell|store|saves|formats|engine|platform|ui)[\\/](?!map|organism|sound|LineChart|logAxis|searchCountries|Finale)|lucide-react/;

const PURE_TESTS = ['tests/{engine,games}/**/*.test.ts', 'tests/golden.test.ts'];

export default defineConfig({
  // Relative, so that the build works under any sub-path.
  base: './',
  plugins: [
    react(),
    contentSecurityPolicy,
    notices,
    leanFonts,
    earlyFetches,
    offlineLanguages,
    offline,
  ],
  css: { postcss: { plugins: [typeInRem] } },
  worker: { format: 'es' },
  build: {
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Plague's chunk holds the world. Its real budget, gzipped, is checked in e2e/budgets.spec.ts.
    chunkSizeWarningLimit: 900,
    license: { fileName: 'licenses.md' },
    // Left alone, the shell comes as dozens of tiny files, and their round trips outlast the big ones.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'], priority: 3 },
            // Home's progress needs these, and none of the shell.
            { name: 'numbers', test: /engine[\\/]numbers/, priority: 2 },
            { name: 'shell', test: SHELL, minShareCount: 2, priority: 1 },
          ],
        },
      },
    },
  },
  test: {
    testTimeout: 400_000,
    maxWorkers: '100%',
    projects: [
      // Rules are pure, so their tests can share the loaded world, which halves their time.
      { extends: true, test: { name: 'rules', include: PURE_TESTS, isolate: false } },
      {
        extends: true,
        test: { name: 'app', include: ['tests/**/*.test.ts'], exclude: PURE_TESTS },
      },
    ],
  },
});
