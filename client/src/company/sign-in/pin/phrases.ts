import type { Phrase } from '@kladde/sync-protocol/phrase';

export const pinWords = {
  lock: { de: 'Sperren oder Person wechseln', en: 'Lock or switch user' },
  withPassword: { de: 'Mit Passwort anmelden', en: 'Sign in with password' },
} satisfies Record<string, Phrase>;
