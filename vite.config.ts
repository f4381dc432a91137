import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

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

const offline = VitePWA({
  // src/platform/updates.ts lets a new worker in only when the player asks.
  registerType: 'prompt',
  workbox: { globPatterns: ['**/*.{html,js,css,svg,webp,woff2}'], clientsClaim: true },
  manifest: {
    name: 'Patient Zero',
    short_name: 'Patient Zero',
    description: 'Five games about contagion. Free, offline, no account.',
    theme_color: PAGE_COLOUR,
    background_color: PAGE_COLOUR,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig({
  // Relative, so that the build works under any sub-path.
  base: './',
  plugins: [react(), contentSecurityPolicy, offline],
  worker: { format: 'es' },
  build: {
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Plague's chunk holds the world. Its real budget, gzipped, is checked in e2e/budgets.spec.ts.
    chunkSizeWarningLimit: 900,
    license: { fileName: 'licenses.md' },
  },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
