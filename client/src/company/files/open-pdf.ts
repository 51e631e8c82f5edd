import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentLoadingTask,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerAddress from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerAddress;

/** The decoders that scans need, and the two standard fonts that no device has. */
const addresses = import.meta.glob<string>(
  '../../../node_modules/pdfjs-dist/{wasm/{jbig2,openjpeg}.wasm,standard_fonts/Foxit{Symbol,Dingbats}.pfb}',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

/** pdf.js asks for its files by name, and the build has renamed them. */
class BundledFiles {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const address = Object.entries(addresses).find(([path]) => path.endsWith(`/${filename}`))?.[1];
    if (!address) throw new Error(`${filename} is not part of the app.`);
    return new Uint8Array(await (await fetch(address)).arrayBuffer());
  }
}

/** Only pages are drawn: a document's scripts, links and forms stay idle. */
export function openPdf(data: ArrayBuffer): PDFDocumentLoadingTask {
  return getDocument({
    data,
    useWorkerFetch: false,
    BinaryDataFactory: BundledFiles,
    isEvalSupported: false,
  });
}
