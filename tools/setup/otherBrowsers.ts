import { existsSync, readdirSync } from 'node:fs';
import { findOnPath } from './programs';

export const findFirefox = () => process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox');

/** WebKitGTK's driver and test browser, and the virtual screen that they need. */
export function findWebKit() {
  const libraries = existsSync('/usr/lib')
    ? readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}`)
    : [];
  const candidates = [...libraries, '/usr/libexec'].flatMap((folder) =>
    ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'].map(
      (name) => `${folder}/${name}/MiniBrowser`,
    ),
  );
  const browser = process.env.MINIBROWSER_PATH || candidates.find(existsSync);
  const [driver, screen] = [findOnPath('WebKitWebDriver'), findOnPath('xvfb-run')];
  return browser && driver && screen ? { browser, driver, screen } : undefined;
}

/** Everything that would make Firefox call home is off. */
export const firefoxOptions = () => ({
  executablePath: findFirefox(),
  firefoxUserPrefs: {
    'app.update.enabled': false,
    'app.normandy.enabled': false,
    'browser.region.update.enabled': false,
    'browser.safebrowsing.malware.enabled': false,
    'browser.safebrowsing.phishing.enabled': false,
    'browser.safebrowsing.downloads.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'dom.push.connection.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disabled': true,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'toolkit.telemetry.enabled': false,
  },
});
