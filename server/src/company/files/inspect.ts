import { UNKNOWN_TYPE } from '@kladde/shared/base/files/media-types';
import type { FileKind } from '@kladde/shared/company/files/records';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import { fileTypeFromBuffer, fileTypeFromFile } from 'file-type';
import { countPixels, HEIC, scaledJpeg } from '../../base/pictures/pictures';
import { MAX_IMAGE_PIXELS } from '../../base/sizes';

const PROBE_EDGE = 64;

const phrases = {
  photo: {
    de: 'Die Datei ist kein Foto. Möglich sind JPEG, PNG, WebP, GIF, AVIF und HEIC.',
    en: 'The file is not a photo. JPEG, PNG, WebP, GIF, AVIF and HEIC are accepted.',
  },
  signature: { de: 'Eine Unterschrift muss ein PNG-Bild sein.', en: 'A signature must be a PNG image.' },
  voice: { de: 'Die Datei ist keine Tonaufnahme.', en: 'The file is not an audio recording.' },
  damaged: { de: 'Das Bild ist beschädigt oder unvollständig.', en: 'The image is damaged or incomplete.' },
  tooManyPixels: {
    de: 'Das Bild hat mehr als {limit} Megapixel.',
    en: 'The image has more than {limit} megapixels.',
  },
} satisfies Record<string, Phrase>;

const photoTypes: readonly string[] = [
  'image/jpeg',
  'image/png',
  'image/webp',
  'image/gif',
  'image/avif',
  HEIC,
];

const synonyms: Readonly<Record<string, string>> = {
  'image/apng': 'image/png',
  'image/heif': HEIC,
  'image/heif-sequence': HEIC,
  'image/heic-sequence': HEIC,
  'audio/x-m4a': 'audio/mp4',
};

/** Browsers and phones record sound into containers whose header does not tell it from a film. */
const audioContainers: Readonly<Record<string, string>> = {
  'video/webm': 'audio/webm',
  'video/mp4': 'audio/mp4',
  'video/3gpp': 'audio/3gpp',
  'application/ogg': 'audio/ogg',
};

/** An error of the disk is ours, and must not make a device give up a good file. */
export function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

async function detect(source: Buffer | string): Promise<string> {
  try {
    const found = await (typeof source === 'string' ? fileTypeFromFile(source) : fileTypeFromBuffer(source));
    return found ? (synonyms[found.mime] ?? found.mime) : UNKNOWN_TYPE;
  } catch (error) {
    if (isSystemError(error)) throw error;
    return UNKNOWN_TYPE;
  }
}

async function requireWholePicture(source: Buffer | string, mediaType: string): Promise<void> {
  try {
    if ((await countPixels(source)) > MAX_IMAGE_PIXELS) {
      throw invalid('file', fill(phrases.tooManyPixels, { limit: MAX_IMAGE_PIXELS / 1e6 }));
    }
    await scaledJpeg(source, mediaType, PROBE_EDGE);
  } catch (error) {
    throw error instanceof Refusal || isSystemError(error) ? error : invalid('file', phrases.damaged);
  }
}

/** The media type of these bytes, or of the file at this path. Refuses content that is not of the kind. */
export async function inspect(source: Buffer | string, kind: FileKind): Promise<string> {
  const mediaType = await detect(source);
  switch (kind) {
    case 'document':
      return mediaType;
    case 'voice': {
      const audioType = audioContainers[mediaType] ?? mediaType;
      if (!audioType.startsWith('audio/')) throw invalid('file', phrases.voice);
      return audioType;
    }
    case 'photo':
    case 'signature': {
      const accepted = kind === 'photo' ? photoTypes : ['image/png'];
      if (!accepted.includes(mediaType)) throw invalid('file', phrases[kind]);
      await requireWholePicture(source, mediaType);
      return mediaType;
    }
  }
}
