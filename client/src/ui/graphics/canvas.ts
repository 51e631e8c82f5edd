const JPEG_QUALITY = 0.82;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for drawing.');
  return context;
}

export function whiteCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = contextOf(Object.assign(document.createElement('canvas'), { width, height }));
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  return context;
}

export async function pictureOf(canvas: HTMLCanvasElement, type: 'image/png' | 'image/jpeg'): Promise<Blob> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
  if (!picture) throw new Error('The browser could not make the picture.');
  return picture;
}
