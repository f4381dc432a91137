import { registerSW } from 'virtual:pwa-register';

/**
 * Makes the app work offline. `onUpdate` is called when a new version has been fetched, with the
 * function that switches to it. Only the tab that calls that function reloads.
 */
export function workOffline(onUpdate: (install: () => void) => void) {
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
