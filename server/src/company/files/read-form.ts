import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { MultipartFile } from '@fastify/multipart';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import type { FastifyRequest } from 'fastify';
import { requireRoom } from '../../base/storage/free-space';
import { isSystemError } from './inspect';
import type { IncomingFile } from './store-file';

const MAX_NAME_LENGTH = 200;

const phrases = {
  noFile: { de: 'Im Formular fehlt die Datei („file“).', en: 'The form has no file (“file”).' },
  malformed: {
    de: 'Das Formular ist unvollständig oder fehlerhaft aufgebaut.',
    en: 'The form is incomplete or malformed.',
  },
} satisfies Record<string, Phrase>;

type FormFile = Omit<IncomingFile, 'clientId' | 'kind'>;

interface Form {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly file: FormFile;
}

/** Without control and direction marks, which can disguise an extension. A long name keeps its end. */
function plainName(name: string | undefined): string | null {
  const characters = [...(name ?? '').replace(/[\p{Cc}\p{Bidi_Control}\p{Surrogate}]/gu, '').trim()];
  return characters.slice(-MAX_NAME_LENGTH).join('') || null;
}

async function spool({ file, filename }: MultipartFile, path: string): Promise<FormFile> {
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of file) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  await writeFile(path, measured(), { mode: 0o600 });
  return {
    content: path,
    name: plainName(filename),
    sha256: hash.digest('hex'),
    size: file.truncated ? Number.POSITIVE_INFINITY : size,
  };
}

/**
 * Reads a form whose parts come in any order, and writes its file to this path. A file past the limit is cut
 * off and has an infinite size, and the fields after it are still read.
 */
export async function readForm(request: FastifyRequest, path: string): Promise<Form> {
  requireRoom(dirname(path), 'upload');
  const fields = new Map<string, unknown>();
  let file: FormFile | undefined;
  const options = { preservePath: false, throwFileSizeLimit: false };
  try {
    for await (const part of request.parts(options)) {
      if (part.type === 'field') fields.set(part.fieldname, part.value);
      else if (part.fieldname === 'file') file = await spool(part, path);
      else part.file.resume();
    }
  } catch (error) {
    const isExplained = error instanceof Error && 'statusCode' in error;
    throw isExplained || isSystemError(error) ? error : invalid('', phrases.malformed);
  }
  if (!file) throw invalid('file', phrases.noFile);
  return { fields: Object.fromEntries(fields), file };
}
