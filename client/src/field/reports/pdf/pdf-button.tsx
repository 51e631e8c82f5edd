import { pdfNameOf } from '@kladde/shared/field/reports/content';
import { filesOf } from '@kladde/shared/field/reports/files';
import type { Report } from '@kladde/shared/field/reports/records';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import Download from 'lucide-solid/icons/download';
import { createSignal, type JSX, splitProps } from 'solid-js';
import { download } from '../../../base/download';
import { type Plural, plural, t } from '../../../base/language/locale';
import { onceRead } from '../../../base/unread-rows';
import { useStore } from '../../../store/store';
import { Button, type ButtonProps } from '../../../ui/controls/button';
import { attempt, toast } from '../../../ui/feedback/toast';
import { createSnapshotOf } from '../live-snapshot';

const picturesMissing: Plural = {
  one: {
    de: 'Im PDF fehlt ein Bild, das auf diesem Gerät nicht verfügbar ist.',
    en: 'The PDF lacks a picture that is not available on this device.',
  },
  other: {
    de: 'Im PDF fehlen {count} Bilder, die auf diesem Gerät nicht verfügbar sind.',
    en: 'The PDF lacks {count} pictures that are not available on this device.',
  },
};

const fontMissing: Phrase = {
  de: 'In diesem PDF stehen Fragezeichen, weil dem Gerät eine Schrift fehlt. Mit Verbindung gespeichert ist es vollständig.',
  en: 'This PDF shows question marks, since the device lacks a font. Saved with a connection, it is complete.',
};

/** Saves the PDF that the server has filed, or makes one on the device if that cannot be had. */
export function PdfButton(props: ButtonProps & { report: Report }): JSX.Element {
  const [own, rest] = splitProps(props, ['report']);
  const store = useStore();
  const snapshot = createSnapshotOf(() => own.report);
  const [busy, setBusy] = createSignal(false);

  async function filed({ pdfClientId }: Report): Promise<Blob | undefined> {
    // On a stalled connection, asking the server would take until the request times out.
    if (!pdfClientId || !(store.isOnline() || store.holdsFile(pdfClientId))) return undefined;
    try {
      return await store.fileContent(pdfClientId);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  async function rendered(report: Report, shown: Snapshot): Promise<Blob> {
    const attachments = await onceRead(() => store.list('attachments', 'rootId', report.workOrderId));
    const files = filesOf(attachments, report, shown);
    const { renderOnDevice } = await import('./render-pdf');
    const picture = (clientId: string): Promise<Blob> =>
      store.isOnline() ? store.fileContent(clientId, 'preview') : store.heldPicture(clientId, 'preview');
    const { pdf, missing, lacksFont } = await renderOnDevice(report, shown, files, picture, store.isOnline());
    if (lacksFont) toast(t(fontMissing), { tone: 'danger' });
    if (missing > 0) toast(plural(picturesMissing, missing), { tone: 'danger' });
    return pdf;
  }

  async function save(): Promise<void> {
    const [report, shown] = [own.report, snapshot()];
    if (!shown) return;
    setBusy(true);
    await attempt(async () =>
      download((await filed(report)) ?? (await rendered(report, shown)), pdfNameOf(shown, report)),
    );
    setBusy(false);
  }

  return <Button icon={Download} {...rest} busy={busy()} onClick={save} />;
}
