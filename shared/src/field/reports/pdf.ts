import { type Locale, say } from '@kladde/sync-protocol/phrase';
import { Image } from '@react-pdf/renderer';
import { createElement, type ReactElement } from 'react';
import { formatDateTime, formatDay } from '../../base/language/format';
import {
  atMost,
  box,
  colours,
  flow,
  heading,
  type Style,
  small,
  strong,
  text,
} from '../../base/pdf/elements';
import type { FontSource } from '../../base/pdf/fonts';
import { framedArea, framedDocument } from '../../base/pdf/page-frame';
import { renderPdf } from '../../base/pdf/render';
import { table } from '../../base/pdf/table';
import { nonEmpty } from '../../base/pdf/text-table';
import { type CaptionedPhoto, contentOf, type Particular } from './content';
import { reportWords, unsignedLabels } from './phrases';
import type { Report } from './records';
import type { Snapshot } from './snapshot-schema';

/** Upright JPEGs and PNGs by `clientId`, each with its media type. One that is missing gets a placeholder. */
export type Pictures = ReadonlyMap<string, Blob>;

export type PrintedReport = Pick<
  Report,
  | 'status'
  | 'revision'
  | 'approvedAt'
  | 'signerName'
  | 'signatureClientId'
  | 'unsignedKind'
  | 'unsignedReason'
>;

const sideBySide: Style = { flexDirection: 'row', justifyContent: 'space-between' };
const half: Style = { width: '48.8%' };
const bodyText: Style = { fontSize: 9.5, lineHeight: 1.4 };

function inPairs<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / 2) }, (_, row) => items.slice(row * 2, row * 2 + 2));
}

function particulars(all: readonly Particular[]): ReactElement[] {
  const cell = ({ label, lines }: Particular): ReactElement =>
    box(
      half,
      text(label, { ...small, marginBottom: 2 }),
      ...lines.map((line) => text(line, { ...atMost(8), marginBottom: 1 })),
    );
  return inPairs(all).map((pair) => box({ ...sideBySide, marginTop: 12 }, ...pair.map(cell)));
}

function picture(src: Blob | undefined, placeholder: string, frame: Style, image: Style = {}): ReactElement {
  return box(
    { ...frame, alignItems: 'center', justifyContent: 'center' },
    src
      ? createElement(Image, {
          src,
          style: { width: '100%', height: '100%', objectFit: 'contain', ...image },
        })
      : text(placeholder, small),
  );
}

function photoGrid(photos: readonly CaptionedPhoto[], pictures: Pictures, locale: Locale): ReactElement[] {
  const cell = ({ clientId, caption, detail }: CaptionedPhoto): ReactElement =>
    box(
      half,
      picture(pictures.get(clientId), reportWords.noPhoto[locale], {
        height: 179,
        backgroundColor: colours.ground,
      }),
      caption && text(caption, { ...atMost(36), fontSize: 9, marginTop: 4 }),
      text(detail, { ...small, marginTop: caption ? 1 : 4 }),
    );
  return inPairs(photos).map((pair, row) =>
    flow(
      { wrap: false, style: { marginBottom: 10 } },
      row === 0 && heading(reportWords.photos[locale]),
      box(sideBySide, ...pair.map(cell)),
    ),
  );
}

function closing(
  report: PrintedReport,
  { locale, timeZone }: Snapshot,
  pictures: Pictures,
): ReactElement | null {
  if (!report.approvedAt) return null;
  const when = formatDateTime(report.approvedAt, locale, timeZone);
  if (report.unsignedKind) {
    return box(
      {},
      heading(reportWords.unsigned[locale]),
      text(`${unsignedLabels[report.unsignedKind][locale]} · ${when}`, { ...strong, color: colours.warning }),
      text(report.unsignedReason ?? '', { ...bodyText, marginTop: 3 }),
    );
  }
  return flow(
    { wrap: false },
    heading(reportWords.signature[locale]),
    text(reportWords.confirmation[locale], { color: colours.muted }),
    picture(
      pictures.get(report.signatureClientId ?? ''),
      reportWords.noSignature[locale],
      { width: 240, height: 84, marginTop: 6, paddingBottom: 3, borderBottomWidth: 0.7 },
      { objectPositionX: 0 },
    ),
    text(report.signerName ?? '', { ...strong, marginTop: 4, ...atMost(4) }),
    text(when, { ...small, marginTop: 1 }),
  );
}

/** The same report, snapshot and pictures give the same bytes. */
export function renderReport(
  report: PrintedReport,
  snapshot: Snapshot,
  pictures: Pictures,
  fonts: FontSource,
): Promise<Blob> {
  const { company, locale, order, summary } = snapshot;
  const content = contentOf(snapshot);
  const revision =
    report.revision > 1 ? say(reportWords.revision, locale, { revision: report.revision }) : null;
  const frame = {
    company,
    logo: company.logo && pictures.get(company.logo.clientId),
    locale,
    title: nonEmpty([content.title, order.number, formatDay(snapshot.date, locale), revision]).join(' · '),
    mark: report.status === 'draft' ? reportWords.draft[locale] : null,
    createdAt: report.approvedAt ?? snapshot.takenAt,
  };
  return renderPdf(fonts, [report, snapshot], () =>
    framedDocument(
      frame,
      box(
        { ...sideBySide, alignItems: 'flex-end', marginTop: 4 },
        text(content.title, { ...strong, fontSize: 20 }),
        text(nonEmpty([content.day, revision]).join(' · '), { color: colours.muted, marginBottom: 3 }),
      ),
      text(order.title, { fontSize: 12, marginTop: 3 }),
      ...particulars(content.particulars),
      ...(summary ? [heading(reportWords.summary[locale]), text(summary, bodyText)] : []),
      ...content.tables.flatMap((part) => [heading(part.title), table(framedArea, part)]),
      ...photoGrid(content.photos, pictures, locale),
      closing(report, snapshot, pictures),
    ),
  );
}
