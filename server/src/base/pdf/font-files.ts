import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { FontSource } from '@kladde/shared/base/pdf/fonts';

const { resolve } = createRequire(import.meta.url);

/** The fonts in the installed packages. */
export const fonts = {
  locate: (file: string): string => resolve(file),
  read: (file: string): Promise<Buffer> => readFile(resolve(file)),
  onMissing(characters: readonly string[]): never {
    throw new Error(
      `The installed fonts lack ${characters.join(' ')}. Please install the dependencies again.`,
    );
  },
} satisfies FontSource;
