import { registerSW } from 'virtual:pwa-register';

let isReplaced = false;

/** Once another tab has let a new version in, the code that this one has yet to load is gone. */
export const isOutdated = () => isReplaced;

/**
 * Makes the app work offline. `onUpdate` is called when a new version has been fetched, with the
 * function that switches to it. Only the tab that calls that function reloads.
 */
export function workOffline(onUpdate: (install: () => void) => void) {
  // Absent over plain HTTP.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  let controller = workers?.controller;
  workers?.addEventListener('controllerchange', () => {
    isReplaced ||= Boolean(controller);
    controller = workers.controller;
  });

  const letIn = registerSW({
    onNeedRefresh: () => onUpdate(() => void install()),
    // Left to itself, the plugin reloads every tab, even one in the middle of a run.
    onNeedReload: () => {},
  });

  async function install() {
    const { waiting } = await navigator.serviceWorker.ready;
    // Another tab may have let the new version in already.
    if (!waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    await letIn();
  }
}
