import { download } from '../../base/download';

const KEEP_ADDRESS_MS = 10 * 60_000;

/** A blob opens with our origin, so only kinds that cannot run scripts are shown. */
const shownTypes = /^(application\/pdf|image\/(png|jpeg|webp|gif))$/;

/** Shows a PDF or a picture in a new tab. Anything else is saved, as it is when the browser blocks the tab. */
export function openFile(content: Blob, name: string): void {
  if (shownTypes.test(content.type)) {
    const address = URL.createObjectURL(content);
    setTimeout(() => URL.revokeObjectURL(address), KEEP_ADDRESS_MS);
    if (window.open(address)) return;
  }
  download(content, name);
}
