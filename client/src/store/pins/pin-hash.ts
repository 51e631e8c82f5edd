/** OWASP's figure for PBKDF2 with SHA-256. */
const ITERATIONS = 600_000;

export interface PinHash {
  readonly salt: Uint8Array<ArrayBuffer>;
  readonly iterations: number;
  readonly digest: Uint8Array<ArrayBuffer>;
}

async function digestOf(
  pin: string,
  { salt, iterations }: Omit<PinHash, 'digest'>,
): Promise<PinHash['digest']> {
  const key = await crypto.subtle.importKey('raw', new TextEncoder().encode(pin), 'PBKDF2', false, [
    'deriveBits',
  ]);
  const bits = await crypto.subtle.deriveBits(
    { name: 'PBKDF2', hash: 'SHA-256', salt, iterations },
    key,
    256,
  );
  return new Uint8Array(bits);
}

export async function hashPin(pin: string): Promise<PinHash> {
  const parameters = { salt: crypto.getRandomValues(new Uint8Array(16)), iterations: ITERATIONS };
  return { ...parameters, digest: await digestOf(pin, parameters) };
}

export async function matchesPin(pin: string, hash: PinHash): Promise<boolean> {
  return (await digestOf(pin, hash)).every((byte, index) => byte === hash.digest[index]);
}
