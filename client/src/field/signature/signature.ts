import SignaturePad, { type PointGroup } from 'signature_pad';
import { pictureOf, whiteCanvas } from '../../ui/graphics/canvas';

const WIDTH = 1000;
const HEIGHT = 400;
const INK = '#14213d';
const PAPER = '#fff';

/** Measured on a pad of a fixed size, so that they fit the screen however it is turned. */
export type Strokes = PointGroup[];

function scaled(strokes: Strokes, factor: number): Strokes {
  return strokes.map((stroke) => ({
    ...stroke,
    minWidth: stroke.minWidth * factor,
    maxWidth: stroke.maxWidth * factor,
    points: stroke.points.map((point) => ({ ...point, x: point.x * factor, y: point.y * factor })),
  }));
}

export function openPad(canvas: HTMLCanvasElement): SignaturePad {
  return new SignaturePad(canvas, { penColor: INK, backgroundColor: PAPER, minWidth: 1, maxWidth: 2.6 });
}

export function strokesOn(pad: SignaturePad, padWidth: number): Strokes {
  return scaled(pad.toData(), WIDTH / padWidth);
}

export function showOn(pad: SignaturePad, padWidth: number, strokes: Strokes): void {
  pad.fromData(scaled(strokes, padWidth / WIDTH));
}

export function drawnSignature(strokes: Strokes): Promise<Blob> {
  const { canvas } = whiteCanvas(WIDTH, HEIGHT);
  const pad = openPad(canvas);
  showOn(pad, WIDTH, strokes);
  pad.off();
  return pictureOf(canvas, 'image/png');
}

/** For someone who cannot draw. The remark keeps it from passing for handwriting. */
export function typedSignature(name: string, remark: string): Promise<Blob> {
  const context = whiteCanvas(WIDTH, HEIGHT);
  context.fillStyle = INK;
  context.font = 'italic 104px serif';
  context.fillText(name, 30, 230, WIDTH - 60);
  context.font = '38px sans-serif';
  context.fillText(remark, 30, 330, WIDTH - 60);
  return pictureOf(context.canvas, 'image/png');
}
