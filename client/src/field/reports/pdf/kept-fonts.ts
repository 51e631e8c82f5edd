import { FONT_ROUTE } from '@kladde/shared/base/pdf/font-families';
import { loadNoto } from '@kladde/shared/base/pdf/noto-files';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { appVersion } from '../../../base/app-version';
import { requestFile } from '../../../store/network/request';

const CACHE = 'kladde-fonts';
const KEPT_BY = 'Kladde-Version';

/** A page that is not served over HTTPS has no cache storage. */
const openCache = async (): Promise<Cache | undefined> => globalThis.caches?.open(CACHE);
const keptFile = async (file: string): Promise<Response | undefined> =>
  (await openCache())?.match(FONT_ROUTE + file);
const bytesOf = async (content: Blob | Response): Promise<Uint8Array> =>
  new Uint8Array(await content.arrayBuffer());

async function fetchAndKeep(file: string): Promise<Blob> {
  const url = FONT_ROUTE + file;
  const content = await requestFile({ method: 'GET', url });
  await (await openCache())
    ?.put(url, new Response(content, { headers: { [KEPT_BY]: appVersion } }))
    .catch((error: unknown) => console.warn('A font could not be kept.', error));
  return content;
}

/** From the device if it has the file, and otherwise from the server if that can be asked. */
export async function readFont(file: string, isOnline: boolean): Promise<Uint8Array | undefined> {
  const kept = await keptFile(file);
  if (kept || !isOnline) return kept && bytesOf(kept);
  try {
    return await bytesOf(await fetchAndKeep(file));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A file that an earlier version of the app has kept is fetched again, since the fonts may have changed. */
export async function keepFonts(characters: readonly string[]): Promise<void> {
  await loadNoto(characters, async (file) => {
    const kept = await keptFile(file);
    return bytesOf(kept?.headers.get(KEPT_BY) === appVersion ? kept : await fetchAndKeep(file));
  });
}
