import { unescape as unescapeQuery } from 'node:querystring';
import type { Settings } from '../settings';

export const HIDDEN = '[hidden]';
/** A shorter secret would match ordinary words, so it is hidden only inside an address. */
const MIN_SECRET_LENGTH = 8;
/** Secret settings are recognised by name, so that one which is added later is hidden too. */
const SECRET_SETTING = /(key|token|secret|password)$/i;

/** What comes before a credential, and then the credential. None reaches past the end of a JSON string. */
const CREDENTIALS =
  /(:\/\/)[^\s/"\\]+(?=@)|(\b(?:token|password|secret|kladde_session[\w-]*)=|\/password#|\bBearer )[^\s&;"\\]+/gi;

function secretsIn(name: string, value: unknown): string[] {
  if (typeof value !== 'string') return [];
  if (SECRET_SETTING.test(name)) return [value];
  const password = /^\w+:\/\/[^/:]*:([^/]*)@/.exec(value)?.[1];
  return password ? [value, password, unescapeQuery(password)] : [];
}

/** Gives the function that takes the settings' secrets, and whatever looks like a credential, out of a line of JSON. */
export function secretHider(settings: Partial<Settings>): (line: string) => string {
  const secrets = Object.entries(settings)
    .flatMap(([name, value]) => secretsIn(name, value))
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .map((secret) => JSON.stringify(secret).slice(1, -1))
    .sort((a, b) => b.length - a.length);
  return (line) =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, HIDDEN), line)
      .replace(CREDENTIALS, `$1$2${HIDDEN}`);
}
