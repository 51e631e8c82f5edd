import { Canvas, type CanvasProps } from '@react-pdf/renderer';
import type { Font } from 'fontkit';
import { createElement, type ReactElement } from 'react';
import { colours, type Style } from './elements';
import { lineHeightOf } from './fonts';
import { dependsOnNeighbours } from './layout-cache';
import type { Piece } from './typeset';

// The renderer styles, measures and copies each element several times, and a page's head and foot four times for each
// page. So what a long document repeats is typeset beforehand, and handed over as one element.

/** In em, as in the renderer's own texts. */
const EMPTY_LINE = 1.1;

interface TextOptions {
  readonly lineBreak: false;
  readonly features: readonly string[] | undefined;
  readonly characterSpacing: number;
  readonly oblique: boolean | undefined;
}

/** The methods that are used here of a canvas's painter, which the renderer leaves untyped. */
export interface Painter {
  font(font: Font): Painter;
  fontSize(size: number): Painter;
  fillColor(colour: string): Painter;
  text(text: string, x: number, y: number, options: TextOptions): Painter;
  rect(x: number, y: number, width: number, height: number): Painter;
  fill(colour: string): Painter;
}

/** Rules for page breaks, and a style whose padding and border are numbers. */
export type BlockProps = Pick<CanvasProps, 'fixed' | 'minPresenceAhead'> & { readonly style?: Style };

export function canvas(props: BlockProps, draw: (painter: Painter) => void): ReactElement {
  function paint(painter: Painter): null {
    draw(painter);
    return null;
  }
  return createElement(Canvas, { ...props, paint });
}

export function drawLine(painter: Painter, pieces: readonly Piece[], left: number, top: number): void {
  for (const { x, text, font, spacing, look, span } of pieces) {
    // The PDF writer shapes word by word and remembers each, unless it is given `features`.
    const options = {
      lineBreak: false,
      features: dependsOnNeighbours(text) ? [] : undefined,
      characterSpacing: spacing,
      oblique: span.emphasis,
    } as const;
    painter
      .font(font)
      .fontSize(look.size)
      .fillColor(span.href ? colours.accent : look.colour)
      .text(text, left + x, top, options);
  }
}

/** Typeset columns side by side, in type of one size. The block never breaks across pages. */
export function columnsOfLines(
  columns: readonly (readonly Piece[][])[],
  size: number,
  { style = {}, ...props }: BlockProps = {},
): ReactElement {
  const lineHeight = lineHeightOf(size);
  const heightOf = (line: readonly Piece[]): number => (line.length > 0 ? lineHeight : EMPTY_LINE * size);
  const tallest = Math.max(
    ...columns.map((lines) => lines.reduce((total, line) => total + heightOf(line), 0)),
    1,
  );
  const edges = [style.borderTopWidth, style.paddingTop, style.paddingBottom, style.borderBottomWidth];
  const height = edges.reduce<number>((total, edge) => total + Number(edge ?? 0), tallest);
  return canvas({ ...props, style: { ...style, width: '100%', height } }, (painter) => {
    for (const lines of columns) {
      // The painter starts below the padding, but not below the border.
      let top = Number(style.borderTopWidth ?? 0);
      for (const line of lines) {
        drawLine(painter, line, 0, top);
        top += heightOf(line);
      }
    }
  });
}
