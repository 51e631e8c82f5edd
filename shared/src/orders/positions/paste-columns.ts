import { readDecimal } from '../../base/language/read-input';
import { type PositionKind, positionKinds } from '../records';

const headers = {
  kind: /^(art|typ|kind|type)$/,
  articleNumber: /^(art(ikel)?(nr|nummer)|(article|item|part)(no|number)|sku)$/,
  description:
    /^((artikel|leistungs)?(bezeichnung|beschreibung)|(kurz)?text|leistung|artikel|description|item|name)$/,
  quantity: /^(menge|anzahl|anz|quantity|qty)$/,
  unit: /^((mengen)?einheit|einh|me|eh|unit|uom)$/,
  unitPrice:
    /^(netto|net)?((einzel|einheits|stück|e)?preis|ep|(unit)?price|rate)(netto|net)?(in)?(eur|euro)?$/,
  vatPercent: /^(ust|mwst|steuer|umsatzsteuer|vat|tax)(satz|rate)?$/,
};

/** For each field that was found, the index of its column. */
export type Columns = Partial<Record<keyof typeof headers, number>>;

const kindWords: Record<PositionKind, RegExp> = {
  labour: /^(lohn|arbeit|labou?r)$/i,
  material: /^material$/i,
  service: /^(leistung|service)$/i,
  text: /^text$/i,
  title: /^(titel|title|heading)$/i,
};

const UNIT =
  /^(st|stk|stck|stück|pcs?|pieces?|ea|h|std|hrs?|hours?|min|m|lfm|lfdm|m[23²³]|qm|cbm|km|kg|t|l|psch|pausch(al)?|satz|set|paar|rolle|sack|tage?|days?)\.?$/i;
const OUTLINE_NUMBER = /^\d+(\.\d+)*\.?$/;
const VAT_RATE = /%|^(0|7|19)([.,]0+)?$/;

export function kindNamed(word: string): PositionKind | undefined {
  return positionKinds.find((kind) => kindWords[kind].test(word));
}

/** Undefined if the row is no header. */
export function columnsByHeader(cells: readonly string[]): Columns | undefined {
  const words = cells.map((cell) => cell.toLowerCase().replace(/\P{Letter}/gu, ''));
  const found = Object.entries(headers)
    .map(([field, pattern]) => [field, words.findIndex((word) => pattern.test(word))] as const)
    .filter(([, index]) => index >= 0);
  const columns: Columns = Object.fromEntries(found);
  const hasNumbers = cells.some((cell) => readDecimal(cell, 'de') !== undefined);
  return found.length >= 2 && columns.description !== undefined && !hasNumbers ? columns : undefined;
}

/** Without a header, the numbers are taken in their usual order: quantity, unit price, and then perhaps VAT. */
export function columnsByContent(rows: readonly (readonly string[])[]): Columns {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const all = Array.from({ length: width }, (_, index) => index);
  const cellsOf = (column: number): string[] => rows.flatMap((cells) => cells[column] || []);
  const mostly = (column: number, test: (cell: string) => unknown): boolean =>
    cellsOf(column).length > 0 && cellsOf(column).filter(test).length * 2 >= cellsOf(column).length;
  const letters = (column: number): number =>
    cellsOf(column)
      .join('')
      .replace(/\P{Letter}/gu, '').length;

  const kind = all.find(
    (column) => width > 1 && cellsOf(column).length > 0 && cellsOf(column).every(kindNamed),
  );
  const knownUnit = all.find((column) => width > 1 && mostly(column, (cell) => UNIT.test(cell)));
  const isNumeric = (column: number): boolean => mostly(column, (cell) => readDecimal(cell, 'de'));
  const free = all.filter((column) => column !== kind && column !== knownUnit);
  const [description = 0] = free.toSorted(
    (a, b) => Number(isNumeric(a)) - Number(isNumeric(b)) || letters(b) - letters(a),
  );
  const before = free.filter((column) => column < description && cellsOf(column).length > 0);
  const after = free.filter((column) => column > description && cellsOf(column).length > 0);

  // A number before the text is the quantity if the unit follows it, or if only a price comes after the text.
  const leading = before.filter(isNumeric).at(-1);
  const leads =
    leading !== undefined &&
    (knownUnit === undefined ? after.filter(isNumeric).length <= 1 : knownUnit === leading + 1);
  const isMoney = (column: number): boolean => mostly(column, (cell) => /\p{Sc}|EUR/u.test(cell));
  const next = after[0] !== undefined && !isMoney(after[0]) ? after[0] : undefined;
  const quantity = leads ? leading : next;
  const rest = after.filter((column) => column !== quantity);
  const unit =
    knownUnit ?? (rest.length > 1 ? rest.slice(0, 1).find((column) => !isNumeric(column)) : undefined);
  const [unitPrice, ...further] = rest.filter((column) => column !== unit);
  const isRate = (column: number): boolean =>
    cellsOf(column).every((cell) => VAT_RATE.test(cell)) &&
    rows.some((cells) => cells[column] !== cells[unitPrice ?? -1]);
  const isOutline = (column: number): boolean =>
    column === 0 && cellsOf(column).every((cell) => OUTLINE_NUMBER.test(cell) && !/\d{5}/.test(cell));
  const articleNumber = before.findLast((column) => column !== quantity && !isOutline(column));
  return { kind, articleNumber, description, quantity, unit, unitPrice, vatPercent: further.find(isRate) };
}
