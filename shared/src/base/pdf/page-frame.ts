import { type Locale, type Phrase, say } from '@kladde/sync-protocol/phrase';
import { Document, type DocumentProps, Image, Page, type PageLayoutProps } from '@react-pdf/renderer';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { formatAddress } from '../language/format';
import type { Address } from '../values';
import { columnsOfLines } from './canvas';
import { atMost, BODY_SIZE, box, colours, type Style, small, smallLook, strong, text } from './elements';
import { fontFamily } from './fonts';
import type { TextArea } from './table';
import { nonEmpty } from './text-table';
import { firstLines, flushRight, type Piece, typeset } from './typeset';

export const pageCount: Phrase = { de: 'Seite {page} von {pages}', en: 'Page {page} of {pages}' };

/** In points. */
export const A4_WIDTH = 595.28;
const [LEFT, RIGHT] = [60, 45];
const PAGE_COUNT_WIDTH = 90;

export const framedArea: TextArea = {
  width: A4_WIDTH - LEFT - RIGHT,
  look: { size: BODY_SIZE, colour: colours.text },
};

export interface Frame {
  readonly company: { readonly name: string; readonly address: Address | null } & Readonly<
    Record<'phone' | 'email' | 'website' | 'legalNotice', string | null>
  >;
  /** A JPEG or PNG. */
  readonly logo?: Blob | undefined;
  readonly locale: Locale;
  /** Names the document at the foot of every page, and in the file's properties. */
  readonly title: string;
  /** A warning at the head of every page, such as "Draft". */
  readonly mark: string | null;
  /** The file's date is passed in, so that the same content gives the same bytes. */
  readonly createdAt: string;
}

function letterhead({ company, logo, mark }: Frame): ReactElement {
  const contact = nonEmpty([formatAddress(company.address), company.phone, company.email, company.website]);
  return box(
    {
      flexDirection: 'row',
      alignItems: 'center',
      paddingBottom: 9,
      marginBottom: 16,
      borderBottomWidth: 1.2,
      borderBottomColor: colours.accent,
    },
    box(
      { flex: 1 },
      text(company.name, {
        ...strong,
        ...atMost(4),
        fontSize: company.name.length > 50 ? 10 : 13,
        color: colours.accent,
      }),
      contact.length > 0 && text(contact.join('  ·  '), { ...small, ...atMost(3), marginTop: 2 }),
    ),
    mark &&
      box(
        { marginLeft: 12, padding: '4 9', borderWidth: 1, borderColor: colours.warning, borderRadius: 3 },
        text(mark.toUpperCase(), { ...strong, color: colours.warning }),
      ),
    logo &&
      createElement(Image, {
        src: logo,
        style: { width: 76, height: 38, marginLeft: 8, objectFit: 'contain', objectPositionX: '100%' },
      }),
  );
}

/** "Page 2 of 5", which ends at `right`. */
export function pageCountLines(
  { pageNumber = 1, totalPages = 1 }: PageLayoutProps,
  locale: Locale,
  right: number,
): Piece[][] {
  const words = say(pageCount, locale, { page: pageNumber, pages: totalPages });
  return typeset(words, smallLook, 0, right).map((line) => flushRight(line, right));
}

function footOf({ company, title, locale }: Frame): (page: PageLayoutProps) => ReactElement {
  const { width } = framedArea;
  const name = firstLines(typeset(title, smallLook, 0, width - PAGE_COUNT_WIDTH), 1);
  const tiny = { ...smallLook, size: 7 };
  const notice =
    company.legalNotice &&
    columnsOfLines([firstLines(typeset(company.legalNotice, tiny, 0, width), 3)], tiny.size, {
      style: { marginTop: 2 },
    });
  return (page) =>
    box(
      { marginTop: 14, paddingTop: 6, borderTopWidth: 0.5, borderTopColor: colours.line },
      columnsOfLines([name, pageCountLines(page, locale, width)], smallLook.size),
      notice,
    );
}

/** A4 pages with the company's letterhead and page numbers, and room on the left for punched holes. */
export function framedDocument(frame: Frame, ...content: ReactNode[]): ReactElement<DocumentProps> {
  const [head, foot] = [letterhead(frame), footOf(frame)];
  const layout = (page: PageLayoutProps): ReactElement =>
    box({ flex: 1 }, head, box({ flex: 1 }, page.children), foot(page));
  const style: Style = {
    padding: `38 ${RIGHT} 28 ${LEFT}`,
    fontFamily,
    fontSize: BODY_SIZE,
    color: colours.text,
  };
  return createElement(
    Document,
    {
      title: frame.title,
      author: frame.company.name,
      creator: 'Kladde',
      language: frame.locale,
      creationDate: new Date(frame.createdAt),
    },
    createElement(Page, { size: 'A4', style, layout }, ...content),
  );
}
