import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { t } from '../../base/language/locale';

const unexpected: Phrase = {
  de: 'Das hat nicht geklappt. Bitte versuchen Sie es noch einmal. ({cause})',
  en: 'That did not work. Please try again. ({cause})',
};

const notLoaded: Phrase = {
  de: 'Dieser Teil von Kladde ist noch nicht auf dem Gerät. Bitte laden Sie die Seite neu, sobald es Netz gibt.',
  en: 'This part of Kladde is not on the device yet. Please reload the page once there is a network.',
};

/** As Chromium and Firefox, Safari, and Vite put it. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed|Unable to preload/;

/** What to tell the user about something thrown. Anything but a refusal also goes to the console. */
export function explain(failure: unknown): string {
  if (failure instanceof Refusal) return t(failure.phrase);
  console.error(failure);
  const cause = failure instanceof Error ? failure.message : String(failure);
  return FAILED_IMPORT.test(cause) ? t(notLoaded) : t(unexpected, { cause });
}
