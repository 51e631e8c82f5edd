import { type Styles, Text, View, type ViewProps } from '@react-pdf/renderer';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { withDirections } from './bidi';
import { printable } from './characters';
import { hideSaraAm } from './fallback-font';
import { widthOf } from './fonts';
import type { Look } from './typeset';
import { withBreaks } from './word-breaks';

export type Style = Styles[string];

/** What the line breaker takes for an infinite cost. */
const NEVER = 10_000;
export const BODY_SIZE = 9.5;
/** Half a page of body text, in em. */
const USUAL_ROOM = 22;

export const colours = {
  text: '#171b24',
  muted: '#596273',
  line: '#d9dde4',
  ground: '#f3f5f8',
  accent: '#214cc2',
  warning: '#9a5b00',
};

export const small: Style = { fontSize: 8, color: colours.muted };
export const strong: Style = { fontWeight: 600 };
/** `small`, for a text that is typeset beforehand. */
export const smallLook: Look = { size: 8, colour: colours.muted };

// Plain functions instead of JSX, which in this project is Solid's.

/** A text that is narrower than half a page needs `room`, in points, so that no word runs into its neighbour. */
export function text(content: string, style: Style = {}, room?: number): ReactElement {
  const ems = room === undefined ? USUAL_ROOM : room / Number(style.fontSize ?? BODY_SIZE);
  const weight = Number(style.fontWeight ?? 400);
  const printed = withBreaks(withDirections(printable(content)), ems, (part) => widthOf(part, weight));
  return createElement(Text, { style, hyphenationPenalty: NEVER }, hideSaraAm(printed));
}

export function box(style: Style, ...children: ReactNode[]): ReactElement {
  return createElement(View, { style }, ...children);
}

/** A box with rules for page breaks. */
export function flow(props: ViewProps, ...children: ReactNode[]): ReactElement {
  return createElement(View, props, ...children);
}

/** For a text in a block that cannot break across pages, and so must never be taller than one. */
export function atMost(maxLines: number): Style {
  return { maxLines, textOverflow: 'ellipsis' };
}

/** A heading never stands alone at the foot of a page. */
export function heading(title: string): ReactElement {
  return flow(
    { minPresenceAhead: 10, style: { marginTop: 18, marginBottom: 6 } },
    text(title, { ...strong, fontSize: 11 }),
  );
}
