import type { Phrase } from '@kladde/sync-protocol/phrase';

export const credentials = {
  email: { de: 'E-Mail', en: 'E-mail' },
  password: { de: 'Passwort', en: 'Password' },
} satisfies Record<string, Phrase>;

export const passwordWords = {
  change: { de: 'Passwort ändern', en: 'Change password' },
  forgot: { de: 'Passwort vergessen?', en: 'Forgot your password?' },
  toSignIn: { de: 'Zur Anmeldung', en: 'Go to sign-in' },
} satisfies Record<string, Phrase>;

export const accountTitle: Phrase = { de: 'Konto und Sicherheit', en: 'Account and security' };
