import { messages } from '../../language/messages';

export const FORMATS = messages('app.formats', {
  couldNotLoad: '{title} could not be loaded. Reload the page and try again.',
  versionPatientZero: '{field}: this version of Patient Zero has no “{name}”.',
});
