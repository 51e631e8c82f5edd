import { createRequire } from 'node:module';

type Lists = typeof import('@zxcvbn-ts/language-common');

/** Whether it is among the passwords that leaks show most often. Few starts need the list, so it loads on use. */
export function isCommonPassword(password: string): boolean {
  const { dictionary }: Lists = createRequire(import.meta.url)('@zxcvbn-ts/language-common');
  return dictionary['passwords-common'].includes(password.toLowerCase());
}
