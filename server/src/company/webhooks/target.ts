import { Text } from '@kladde/shared/base/values';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { mayTry, NONE } from '../../base/http/networks';
import type { Settings } from '../../base/settings';

const MAX_URL_LENGTH = 2000;

const phrases = {
  malformed: {
    de: 'Bitte eine Adresse wie https://example.com/kladde angeben, ohne Benutzername und Passwort.',
    en: 'Please give an address such as https://example.com/kladde, with no user name or password.',
  },
  off: {
    de: 'Webhooks sind auf diesem Server ausgeschaltet (WEBHOOK_NETWORKS).',
    en: 'Webhooks are switched off on this server (WEBHOOK_NETWORKS).',
  },
  notAllowed: {
    de: 'Dorthin sendet dieser Server nicht. Private Adressen und http:// muss freigeben, wer ihn betreibt (WEBHOOK_NETWORKS).',
    en: 'This server does not send there. Its operator has to allow private addresses and http:// (WEBHOOK_NETWORKS).',
  },
} satisfies Record<string, Phrase>;

function isWebAddress(text: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}

export const Target = v.pipe(
  Text,
  v.maxLength(MAX_URL_LENGTH),
  v.check(isWebAddress, because(phrases.malformed)),
);

/** Tells at once of an address that could never be reached. The check that counts comes with each connection. */
export function requireAllowedTarget({ webhookNetworks }: Settings, url: string): void {
  if (mayTry(webhookNetworks, new URL(url))) return;
  throw invalid('url', webhookNetworks.includes(NONE) ? phrases.off : phrases.notAllowed);
}
