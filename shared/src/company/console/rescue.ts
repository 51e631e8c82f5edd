import { jsonBytes, MAX_BATCH_BYTES } from '@kladde/sync-protocol/device/push';
import { inParts } from '@kladde/sync-protocol/device/recovery';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import {
  MAX_RESCUE_BYTES,
  type RescueFile,
  readRescueFile,
  rescueFileTooLarge,
} from '@kladde/sync-protocol/rescue-file';
import type { Envelope } from '@kladde/sync-protocol/wire';

/** Small enough for the progress to move. */
const BATCH_OPERATIONS = 100;

export const otherBusiness: Phrase = {
  de: 'Diese Rettungsdatei gehört zu einem anderen Betrieb.',
  en: 'This rescue file belongs to another business.',
};

const badEncoding: Phrase = {
  de: 'Die Datei ist keine Rettungsdatei, ist beschädigt oder wurde in einer anderen Zeichenkodierung gespeichert. Bitte verwenden Sie sie so, wie das Gerät sie gespeichert hat.',
  en: 'This is not a rescue file, or it is damaged or was saved in another encoding. Please use it as the device saved it.',
};

/** JSON is UTF-8. A lenient decoder would put replacement characters into people's texts. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? invalid('file', badEncoding) : error;
  }
}

/** Reads the file that an administrator of this tenant has chosen. Throws a `Refusal` that says what is wrong. */
export async function openRescueFile(file: Blob, tenantId: string): Promise<RescueFile> {
  if (file.size > MAX_RESCUE_BYTES) throw rescueFileTooLarge();
  const rescue = readRescueFile(decode(new Uint8Array(await file.arrayBuffer())));
  if (rescue.tenantId !== tenantId) throw invalid('tenantId', otherBusiness);
  return rescue;
}

export function inBatches(operations: readonly Envelope[]): Envelope[][] {
  const weigh = (envelope: Envelope): number =>
    Math.max(jsonBytes(envelope), MAX_BATCH_BYTES / BATCH_OPERATIONS);
  return inParts(operations, weigh, MAX_BATCH_BYTES);
}
