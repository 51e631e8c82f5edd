export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One stroke, in the picture's own pixels. */
export interface Mark {
  readonly tool: 'pen' | 'arrow';
  readonly colour: string;
  readonly points: readonly Point[];
}

const HEAD_ANGLE = Math.PI / 7;

function linesOf({ tool, points }: Mark, width: number): (readonly Point[])[] {
  const [from, to] = [points[0], points.at(-1)];
  if (tool === 'pen' || !from || !to) return [points];
  const backwards = Math.atan2(from.y - to.y, from.x - to.x);
  const barb = (turn: number): Point => ({
    x: to.x + Math.cos(backwards + turn) * width * 5,
    y: to.y + Math.sin(backwards + turn) * width * 5,
  });
  return [
    [from, to],
    [barb(HEAD_ANGLE), to, barb(-HEAD_ANGLE)],
  ];
}

/** Each mark has a dark rim, so that it stands out on any ground. */
export function paint(context: CanvasRenderingContext2D, picture: ImageBitmap, marks: readonly Mark[]): void {
  const width = Math.max(picture.width, picture.height) / 130;
  context.drawImage(picture, 0, 0);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const mark of marks) {
    const path = new Path2D();
    for (const line of linesOf(mark, width)) {
      if (line[0]) path.moveTo(line[0].x, line[0].y);
      for (const { x, y } of line) path.lineTo(x, y);
    }
    Object.assign(context, { strokeStyle: '#0008', lineWidth: width * 1.35 }).stroke(path);
    Object.assign(context, { strokeStyle: mark.colour, lineWidth: width }).stroke(path);
  }
}
