/**
 * Makes the app work offline. `onUpdate` is called when a new version has been fetched, with the
 * function that switches to it. Only the tab that calls that function reloads.
 */
export async function workOffline(onUpdate: (install: () => void) => void) {
  // There is no service worker over plain HTTP, except on the machine that serves the game.
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const registration = await container?.register('sw.js').catch(() => undefined);
  if (!container || !registration) return;

  const offer = () => {
    if (!registration.waiting || !container.controller) return;
    onUpdate(() => {
      // Another tab may have let the new version in already.
      if (!registration.waiting) return location.reload();
      container.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    });
  };
  const watchInstall = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  offer();
}
