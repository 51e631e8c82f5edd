import { readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { decodeText } from '@kladde/shared/base/formats/decode-text';
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { StartupError } from '../../../base/startup-error';
import { unlessAbsent } from '../places/folder-place';
import { writeWholeFile } from '../zip/whole-file';

const SECRET_KEY = /AGE-SECRET-KEY-1[0-9A-Z]+/gi;
const MAX_KEY_FILE_BYTES = 64 * 1024;

/** Writes a secret key in the form of `age-keygen`, and gives its public key. */
export async function makeKeyFile(path: string): Promise<string> {
  if (await stat(path).catch(unlessAbsent))
    throw new StartupError(
      `${path} is there already. It may be the only key to your backups, so name another file.`,
    );
  const secretKey = await generateX25519Identity();
  const publicKey = await identityToRecipient(secretKey);
  const text = `# The key to the encrypted backups of Kladde\n# public key: ${publicKey}\n${secretKey}\n`;
  await writeWholeFile(path, (out) => pipeline([text], out));
  return publicKey;
}

export function encrypterFor(publicKey: string | undefined): Encrypter {
  if (!publicKey)
    throw new StartupError('BACKUP_COPY needs BACKUP_COPY_PUBLIC_KEY. Make one with kladde backup-key FILE.');
  const encrypter = new Encrypter();
  try {
    encrypter.addRecipient(publicKey);
  } catch (cause) {
    throw new StartupError('BACKUP_COPY_PUBLIC_KEY has a wrong character. Copy it again.', { cause });
  }
  return encrypter;
}

async function keyFileText(path: string): Promise<string> {
  try {
    return (await stat(path)).size > MAX_KEY_FILE_BYTES ? '' : (await decodeText(await readFile(path))).text;
  } catch (cause) {
    // A secret key that was given in place of its file is not repeated.
    const what = path.match(SECRET_KEY) ? '--key takes a file that holds the key.' : String(cause);
    throw new StartupError(`The key cannot be read. ${what}`);
  }
}

/** Takes every key in the file, whatever else is written around them. */
export async function readKeyFile(path: string): Promise<Decrypter> {
  const secretKeys = (await keyFileText(path)).match(SECRET_KEY);
  if (!secretKeys) throw new StartupError(`${path} has no secret key. One begins with AGE-SECRET-KEY-1.`);
  const decrypter = new Decrypter();
  try {
    for (const secretKey of secretKeys) decrypter.addIdentity(secretKey.toUpperCase());
  } catch {
    throw new StartupError(`The key in ${path} has a wrong character, or lacks one.`);
  }
  return decrypter;
}
