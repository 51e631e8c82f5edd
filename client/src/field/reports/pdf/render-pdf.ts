import type { Attachment } from '@kladde/shared/company/files/records';
import { pictureEdge } from '@kladde/shared/field/reports/files';
import { renderReport } from '@kladde/shared/field/reports/pdf';
import type { Report } from '@kladde/shared/field/reports/records';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { scaledPicture } from '../../../store/files/scaled-picture';
import { readFont } from './kept-fonts';

const fontAddresses = import.meta.glob<string>(
  '../../../../node_modules/@fontsource/inter/files/inter-{latin,latin-ext,cyrillic,cyrillic-ext,greek,vietnamese}-{400,600}-normal.woff',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

function fontAddress(file: string): string {
  const address = Object.entries(fontAddresses).find(([path]) => path.endsWith(`/${file}`))?.[1];
  if (!address) throw new Error(`The font ${file} is not part of the app.`);
  return new URL(address, location.href).href;
}

interface DevicePdf {
  readonly pdf: Blob;
  /** How many pictures are not on this device, or are in a format that its browser cannot read. */
  readonly missing: number;
  /** Whether letters print as `?`, since their font is not on this device. */
  readonly lacksFont: boolean;
}

/** Needs no network. Pictures are decoded one at a time, since each takes tens of megabytes. */
export async function renderOnDevice(
  report: Report,
  snapshot: Snapshot,
  files: readonly Attachment[],
  contentOf: (clientId: string) => Promise<Blob>,
  isOnline: boolean,
): Promise<DevicePdf> {
  const pictures = new Map<string, Blob>();
  let missing = 0;
  const { logo } = snapshot.company;
  for (const { clientId, kind } of [...files, ...(logo ? [{ ...logo, kind: 'photo' as const }] : [])]) {
    try {
      const type = kind === 'signature' ? 'image/png' : 'image/jpeg';
      pictures.set(clientId, await scaledPicture(await contentOf(clientId), pictureEdge(snapshot), type));
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      missing += 1;
    }
  }
  let lacksFont = false;
  const pdf = await renderReport(report, snapshot, pictures, {
    locate: fontAddress,
    read: (file) => readFont(file, isOnline),
    onMissing() {
      lacksFont = true;
    },
  });
  return { pdf, missing, lacksFont };
}
