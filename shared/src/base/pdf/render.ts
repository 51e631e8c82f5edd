import { type DocumentProps, pdf } from '@react-pdf/renderer';
import type { ReactElement } from 'react';
import { type FontSource, loadFonts } from './fonts';

let previous: Promise<unknown> = Promise.resolve();

/**
 * The renderer has one set of fonts, so documents take turns. `compose` runs once they are loaded. `content` is the
 * plain data that the document's texts come from.
 */
export function renderPdf(
  fonts: FontSource,
  content: unknown,
  compose: () => ReactElement<DocumentProps>,
): Promise<Blob> {
  const rendered = previous.then(async () => {
    await loadFonts(fonts, content);
    return pdf(compose()).toBlob();
  });
  previous = Promise.allSettled([rendered]).then(() => undefined);
  return rendered;
}
