/** Sharp enough for small print and for the payment code. */
const DOTS_PER_INCH = 240;
const POINTS_PER_INCH = 72;

function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('A page could not be drawn.')))),
  );
}

/** Not every browser shows or prints a PDF inside a page, and every one prints pictures. */
export async function* picturesOf(pdf: Blob): AsyncGenerator<{ picture: Blob; of: number }> {
  const task = (await import('../../company/files/open-pdf')).openPdf(await pdf.arrayBuffer());
  try {
    const opened = await task.promise;
    for (let number = 1; number <= opened.numPages; number += 1) {
      const page = await opened.getPage(number);
      const viewport = page.getViewport({ scale: DOTS_PER_INCH / POINTS_PER_INCH });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport, intent: 'print' }).promise;
      const picture = await pngOf(canvas);
      // Safari counts a canvas against its limit until it is emptied.
      canvas.width = 0;
      yield { picture, of: opened.numPages };
    }
  } finally {
    await task.destroy();
  }
}
