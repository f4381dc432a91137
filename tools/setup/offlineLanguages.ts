import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LANGUAGE_WORKER = 'languages.js';

/** The catalogues, and every font but Barlow, which everyone needs. */
const LANGUAGE_FILE = /^assets\/(.*\.json|(?!barlow).*\.woff2)$/;

/** Writes the part of the service worker that looks after languages. */
export const offlineLanguages: Plugin = {
  name: 'offline-languages',
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((name) => LANGUAGE_FILE.test(name));
    const worker = readFileSync('tools/setup/languageWorker.js', 'utf8');
    this.emitFile({
      type: 'asset',
      fileName: LANGUAGE_WORKER,
      source: `{const FILES = ${JSON.stringify(files)};\n${worker}}`,
    });
  },
};
