import { findFirefox, findWebKit } from './otherBrowsers';
import { installDebianPackages } from './programs';

const PACKAGES = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'];
const areInstalled = () => findFirefox() && findWebKit();

if (!areInstalled()) installDebianPackages(...PACKAGES);

if (!areInstalled()) {
  console.error(
    `These tests need Firefox and WebKitGTK. On Debian: apt-get install ${PACKAGES.join(' ')}\n` +
      'Set FIREFOX_PATH or MINIBROWSER_PATH if they are somewhere unusual.',
  );
  process.exit(1);
}
