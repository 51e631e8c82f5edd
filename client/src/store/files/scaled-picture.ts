import { pictureOf, whiteCanvas } from '../../ui/graphics/canvas';

/** An upright copy whose longer edge is at most this long. Throws a `DOMException` for what the browser cannot read. */
export async function scaledPicture(
  content: Blob,
  edge: number,
  type: 'image/png' | 'image/jpeg' = 'image/jpeg',
): Promise<Blob> {
  const bitmap = await createImageBitmap(content);
  const scale = Math.min(1, edge / Math.max(bitmap.width, bitmap.height));
  const context = whiteCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  const picture = await pictureOf(context.canvas, type);
  // Safari counts a canvas against its limit until it is collected.
  context.canvas.width = 0;
  return picture;
}
