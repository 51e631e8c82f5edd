import { say } from '@kladde/sync-protocol/phrase';
import { Document, type DocumentProps, Link, Page } from '@react-pdf/renderer';
import { createElement, type ReactElement } from 'react';
import { canvas, drawLine, type Painter } from '../../base/pdf/canvas';
import { colours, flow, type Style } from '../../base/pdf/elements';
import type { FontSource } from '../../base/pdf/fonts';
import { pageCount } from '../../base/pdf/page-frame';
import { renderPdf } from '../../base/pdf/render';
import type { Handbook } from '../handbook';
import { policyWords } from '../phrases';
import { beside, type Line, LineBuilder, looks, spaced, stayingWithNext, WIDTH } from './lines';
import { type Placed, paginate } from './paginate';

// The contents need the chapters' page numbers, which the renderer tells only while it draws. So the handbook's lines
// are put on their pages beforehand.

const LEFT = 65;
const TOP = 68;
const TEXT_HEIGHT = 705;
/** A little less than the paper's, so that rounding never pushes it onto another page. */
const PAGE_HEIGHT = 840;

/** Begins on a new page. The title page has neither title nor anchor. */
interface Part {
  readonly title?: string;
  readonly anchor?: string;
  readonly pages: readonly Placed[][];
}

function titlePage({ title, organisation, facts, notice }: Handbook, set: LineBuilder): Line[] {
  const muted = { ...looks.body, colour: colours.muted };
  return [
    { pieces: [], height: 130 },
    ...set.text(title, { ...looks.title, size: 26 }),
    ...spaced(10, set.text(organisation, { ...looks.heading, size: 15 })),
    { pieces: [], height: 24, isRuled: true },
    { pieces: [], height: 14 },
    ...facts.flatMap(({ label, value }) =>
      spaced(6, beside(set.text(value, looks.body, 130), set.text(label, muted, 0, 125))),
    ),
    ...spaced(60, set.text(notice, muted)),
  ];
}

function contents({ chapters, locale }: Handbook, firstPages: readonly number[], set: LineBuilder): Line[] {
  const entries = chapters.flatMap(({ opens, title, anchor }, index) => {
    const entry = beside(
      set.text(title, looks.body, 0, WIDTH - 30),
      set.flushRight(String(firstPages[index]), looks.body),
    );
    const lines = entry.map((line) => ({ ...line, target: anchor, isRuled: !line.staysWithNext }));
    return [
      ...(opens ? spaced(11, stayingWithNext(set.text(opens, looks.heading))) : []),
      ...spaced(3, lines),
    ];
  });
  return [...set.text(policyWords.contents[locale], looks.title), ...entries];
}

function draw(painter: Painter, { line, y }: Placed): void {
  const top = TOP + y;
  if (line.isShaded) painter.rect(LEFT, top, WIDTH, line.height + 0.3).fill(colours.ground);
  if (line.isRuled) painter.rect(LEFT, top + line.height, WIDTH, 0.4).fill(colours.line);
  drawLine(painter, line.pieces, LEFT, top);
}

/** A line's links and its bookmark, which lie invisibly over it. */
function marksOf({ line, y }: Placed): ReactElement[] {
  const over = (x: number, width: number): Style => ({
    position: 'absolute',
    left: LEFT + x,
    top: TOP + y,
    width,
    height: line.height,
  });
  const link = (src: string, style: Style): ReactElement => createElement(Link, { src, style });
  // Any element takes a bookmark, but the renderer's types name it only for a page.
  const marker = { bookmark: line.bookmark, style: over(0, WIDTH) };
  return [
    ...(line.bookmark ? [flow(marker)] : []),
    ...(line.target ? [link(`#${line.target}`, over(0, WIDTH))] : []),
    ...line.pieces.flatMap(({ x, width, span }) => (span.href ? link(span.href, over(x, width)) : [])),
  ];
}

function pagesOfPart({ title, anchor, pages }: Part): ReactElement {
  const views = pages.map((lines, index) =>
    flow(
      { wrap: false, break: index > 0, ...(index === 0 && anchor && { id: anchor }) },
      canvas({ style: { width: '100%', height: PAGE_HEIGHT } }, (painter) => {
        for (const placed of lines) draw(painter, placed);
      }),
      ...lines.flatMap(marksOf),
    ),
  );
  return createElement(Page, { size: 'A4', bookmark: title, experimentalPagination: true }, ...views);
}

function margins(
  handbook: Handbook,
  chapter: string,
  page: number,
  pages: number,
  set: LineBuilder,
): Placed[] {
  const across = (left: string, right: string, y: number): Placed[] => {
    const [line] = beside(set.text(left, looks.small, 0, WIDTH * 0.55), set.flushRight(right, looks.small));
    return line ? [{ line, y }] : [];
  };
  const short = chapter.length > 56 ? `${chapter.slice(0, 55)}…` : chapter;
  return [
    ...across(handbook.organisation, short, -34),
    ...across(
      `${handbook.title} · ${handbook.stamp}`,
      say(pageCount, handbook.locale, { page, pages }),
      TEXT_HEIGHT + 22,
    ),
  ];
}

function compose(handbook: Handbook): ReactElement<DocumentProps> {
  const set = new LineBuilder(handbook.locale);
  const pagesOf = (lines: readonly Line[]): Placed[][] => paginate(lines, TEXT_HEIGHT);

  const cover = pagesOf(titlePage(handbook, set));
  const chapters = handbook.chapters.map(({ title, anchor, blocks }) => ({
    title,
    anchor,
    pages: pagesOf([...stayingWithNext(set.text(title, looks.title)), ...set.blocks(blocks)]),
  }));
  let total = cover.length + pagesOf(contents(handbook, [], set)).length;
  const firstPages = chapters.map(({ pages }) => {
    total += pages.length;
    return total - pages.length + 1;
  });
  const tableOfContents = {
    title: policyWords.contents[handbook.locale],
    anchor: 'table of contents',
    pages: pagesOf(contents(handbook, firstPages, set)),
  };

  let number = cover.length;
  const parts = [tableOfContents, ...chapters].map((part) => ({
    ...part,
    pages: part.pages.map((page) => {
      number += 1;
      return [...page, ...margins(handbook, part.title, number, total, set)];
    }),
  }));
  return createElement(
    Document,
    { title: handbook.title, author: handbook.organisation, creator: 'Kladde', language: handbook.locale },
    ...[{ pages: cover }, ...parts].map(pagesOfPart),
  );
}

export function handbookPdf(handbook: Handbook, fonts: FontSource): Promise<Blob> {
  return renderPdf(fonts, handbook, () => compose(handbook));
}
