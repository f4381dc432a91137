/* global FILES, registration */
// Part of the service worker. It keeps offline only the languages that this player has used.
// `FILES` are this version's catalogues and fonts.

const current = FILES.map((name) => new URL(name, location.href).href);
const shelf = () => caches.open(`languages ${registration.scope}`);
const kept = async () => (await (await shelf()).keys()).map(({ url }) => url);
const withoutHash = (url) => url.replace(/-[\w-]{8}(?=\.\w+$)/, '');

/** Fetches this version of each file. */
async function keep(urls) {
  const [wanted, had] = [urls.map(withoutHash), await kept()];
  const lacking = current.filter((url) => wanted.includes(withoutHash(url)) && !had.includes(url));
  await (await shelf()).addAll(lacking);
}

async function dropOld() {
  for (const url of await kept()) if (!current.includes(url)) await (await shelf()).delete(url);
}

const answer = async (request) =>
  (await (await shelf()).match(request, { ignoreVary: true })) ?? fetch(request);

addEventListener('message', (event) => event.data?.keep && event.waitUntil(keep(event.data.keep)));
// An update may take over while the player is offline, so it brings its languages with it.
addEventListener('install', (event) => event.waitUntil(kept().then(keep)));
addEventListener('activate', (event) => event.waitUntil(dropOld()));
addEventListener('fetch', (event) => {
  if (current.includes(event.request.url)) event.respondWith(answer(event.request));
});
