import { say } from '@kladde/sync-protocol/phrase';
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { colours } from '../../base/pdf/elements';
import { interFile, interSubsets, weights } from '../../base/pdf/font-families';
import { FALLBACK_FAMILY, type FontSource, interFamily, loadedFont, loadFonts } from '../../base/pdf/fonts';
import { pageCount } from '../../base/pdf/page-frame';
import type { Handbook } from '../handbook';
import { policyWords } from '../phrases';
import { beside, type Line, LineBuilder, looks, spaced, stayingWithNext, WIDTH } from './lines';
import { type Placed, paginate } from './paginate';
import { fontName } from './typeset';

// The handbook has about a hundred pages, and its contents need their numbers. So it is set line by line,
// which takes a fraction of the time that the layout engine of the other documents would need.

const LEFT = 65;
const TOP = 68;
const TEXT_HEIGHT = 705;

/** PDFKit also takes a font that is already open, which its types leave out. */
type Document = InstanceType<typeof PDFDocument> & { registerFont(name: string, font: Font): void };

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

function draw(document: Document, { line, y }: Placed): void {
  const top = TOP + y;
  if (line.isShaded) document.rect(LEFT, top, WIDTH, line.height + 0.3).fill(colours.ground);
  if (line.isRuled) document.rect(LEFT, top + line.height, WIDTH, 0.4).fill(colours.line);
  if (line.target) document.goTo(LEFT, top, WIDTH, line.height, line.target);
  for (const { x, width, text, font, look, run } of line.pieces) {
    document
      .font(font)
      .fontSize(look.size)
      .fillColor(run.href ? colours.accent : look.colour);
    document.text(text, LEFT + x, top, { lineBreak: false, oblique: run.emphasis });
    if (run.href) document.link(LEFT + x, top, width, line.height, run.href);
  }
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

function open({ title, organisation, locale }: Handbook, fonts: FontSource): Document {
  const document = new PDFDocument({
    size: 'A4',
    margin: 0,
    autoFirstPage: false,
    lang: locale,
    displayTitle: true,
    info: { Title: title, Author: organisation, Creator: 'Kladde' },
  }) as Document;
  for (const weight of weights) {
    for (const subset of interSubsets) {
      document.registerFont(fontName(interFamily(subset), weight), fonts.locate(interFile(subset, weight)));
    }
    document.registerFont(fontName(FALLBACK_FAMILY, weight), loadedFont(FALLBACK_FAMILY, weight));
  }
  return document;
}

export async function handbookPdf(handbook: Handbook, fonts: FontSource): Promise<Blob> {
  await loadFonts(fonts, handbook);
  const document = open(handbook, fonts);
  const set = new LineBuilder(
    (text, font, size) => document.font(font).fontSize(size).widthOfString(text),
    handbook.locale,
  );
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

  for (const page of cover) {
    document.addPage();
    for (const placed of page) draw(document, placed);
  }
  let number = cover.length;
  for (const { title, anchor, pages } of [tableOfContents, ...chapters]) {
    let outline: Document['outline'] | undefined;
    for (const page of pages) {
      document.addPage();
      number += 1;
      if (!outline) document.addNamedDestination(anchor);
      outline ??= document.outline.addItem(title);
      for (const placed of [...page, ...margins(handbook, title, number, total, set)]) {
        draw(document, placed);
        if (placed.line.bookmark) outline.addItem(placed.line.bookmark);
      }
    }
  }
  document.end();
  const parts: BlobPart[] = [];
  for await (const part of document) parts.push(part as BlobPart);
  return new Blob(parts);
}
