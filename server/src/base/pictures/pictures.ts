import { readFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import type { Sharp, SharpOptions } from 'sharp';
import { MAX_IMAGE_PIXELS } from '../sizes';
import { decodeHeic } from './heic';

export const HEIC = 'image/heic';
const JPEG_QUALITY = 80;

/** One picture can take half a gigabyte while it is decoded. */
const twoAtATime = pLimit(2);

/** The bytes, or the path of a file. */
type Source = Buffer | string;

/** The library is large, so it is loaded with the first picture. */
async function sharp(source: Source | Uint8Array | Uint8ClampedArray, options: SharpOptions): Promise<Sharp> {
  const { default: library } = await import('sharp');
  // Its cache would keep scratch files open and decoded pictures in memory.
  library.cache(false);
  return library(source, options);
}

async function open(source: Source, mediaType: string): Promise<Sharp> {
  // Many phones write JPEGs that draw a warning and are perfectly good.
  if (mediaType !== HEIC) return sharp(source, { failOn: 'error', limitInputPixels: MAX_IMAGE_PIXELS });
  const { data, width, height } = await decodeHeic(
    typeof source === 'string' ? await readFile(source) : source,
  );
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Reads only the picture's header. */
export async function countPixels(source: Source): Promise<number> {
  const { width, height } = await (await sharp(source, { limitInputPixels: false })).metadata();
  return width * height;
}

/** An upright JPEG with no metadata, whose longer edge is at most this long. Throws for a damaged picture. */
export function scaledJpeg(source: Source, mediaType: string, edge: number): Promise<Buffer> {
  return twoAtATime(async () =>
    (await open(source, mediaType))
      .autoOrient()
      .resize(edge, edge, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: JPEG_QUALITY })
      .toBuffer(),
  );
}
