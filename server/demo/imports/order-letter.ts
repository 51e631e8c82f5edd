import { PDFDocument, type PDFPage, StandardFonts } from '@cantoo/pdf-lib';
import type { Address } from '@kladde/shared/base/values';

const [LEFT, RIGHT, TOP, BOTTOM, LINE] = [60, 540, 780, 110, 16];

interface Party {
  readonly name: string;
  readonly address: Address;
}

export interface OrderLetter {
  readonly from: Party;
  readonly to: Party;
  readonly subject: string;
  /** Lines such as `Objekt: …`, by their label. */
  readonly facts: Readonly<Record<string, string>>;
  readonly positions: readonly (readonly [
    description: string,
    quantity: number,
    unit: string,
    price: number,
  ])[];
}

const german = (amount: number): string => amount.toLocaleString('de-DE', { minimumFractionDigits: 2 });
const linesOf = ({ name, address }: Party): string[] => [
  name,
  address.street,
  `${address.postalCode} ${address.city}`,
];

/** An order on paper, as a property manager's program prints it. */
export async function printOrderLetter({
  from,
  to,
  subject,
  facts,
  positions,
}: OrderLetter): Promise<PDFDocument> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const regular = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  let page: PDFPage = pdf.addPage();
  let y = TOP;

  function line(text: string, { font = regular, size = 10, gap = LINE } = {}): void {
    page.drawText(text, { x: LEFT, y, size, font });
    y -= gap;
  }

  function row([number, description, quantity, unit, price, total]: readonly string[], font = regular): void {
    const put = (text = '', x: number): void => page.drawText(text, { x, y, size: 10, font });
    const flushRight = (text = '', x: number): void => put(text, x - font.widthOfTextAtSize(text, 10));
    put(number, LEFT);
    put(description, 95);
    flushRight(quantity, 355);
    put(unit, 370);
    flushRight(price, 470);
    flushRight(total, RIGHT);
    y -= LINE;
  }

  function headings(): void {
    page.drawLine({ start: { x: LEFT, y: y - 4 }, end: { x: RIGHT, y: y - 4 }, thickness: 0.5 });
    row(['Pos.', 'Leistung', 'Menge', 'Einheit', 'Einzelpreis', 'Gesamt'], bold);
  }

  line(from.name, { font: bold, size: 16, gap: 70 });
  line(linesOf(from).join(' · '), { size: 7 });
  for (const text of linesOf(to)) line(text, { gap: 13 });
  y -= 3 * LINE;
  line(subject, { font: bold, size: 12, gap: 26 });
  for (const [label, value] of Object.entries(facts)) {
    page.drawText(value, { x: 180, y, size: 10, font: regular });
    line(`${label}:`);
  }
  y -= LINE;
  line('Sehr geehrte Damen und Herren,');
  line('hiermit beauftragen wir Sie mit den folgenden Arbeiten.', { gap: 2 * LINE });
  headings();
  for (const [index, [description, quantity, unit, price]] of positions.entries()) {
    if (y < BOTTOM) {
      [page, y] = [pdf.addPage(), TOP];
      headings();
    }
    row([String(index + 1), description, german(quantity), unit, german(price), german(quantity * price)]);
  }
  const sum = positions.reduce((all, [, quantity, , price]) => all + quantity * price, 0);
  row(['', 'Summe netto', '', '', '', `${german(sum)} €`], bold);
  y -= LINE;
  line('Mit freundlichen Grüßen');
  line(from.name);
  return pdf;
}
