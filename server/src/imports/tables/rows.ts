import { readDecimal } from '@kladde/shared/base/language/read-input';
import type { SheetRow } from '@kladde/shared/base/sheets/sheet';
import { foldWord, type Layout } from '@kladde/shared/company/list-import/columns';
import { numberLanguageOf, type RowCells, rowReader } from '@kladde/shared/company/list-import/read-rows';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import Big from 'big.js';
import { amountOf, checkedAgainst, checkTotal, foundAmount } from '../arithmetic';
import {
  DOUBTFUL,
  doubted,
  type Findings,
  type Found,
  type FoundPosition,
  joined,
  missing,
} from '../findings';
import { GROSS } from './columns';
import { factNamed, type PositionColumn, positionColumns } from './fields';
import type { Listing } from './listing';

const SUM =
  /^((zwischen|titel|gesamt|netto|brutto|auftrags|end)-?)?(summe|betrag)\b|^(gesamt|netto|brutto|übertrag|zzgl|mwst|ust|umsatzsteuer|mehrwertsteuer|(sub|net |grand )?total|sum|net|vat)\b/i;
const NET_TOTAL =
  /^(((gesamt|netto|auftrags)-?)?summe|gesamt|netto(betrag)?|(net )?total)( \(?net(to)?\)?)?:?$/i;
const DISCOUNT = /^(\d+([.,]\d+)? ?% )?(rabatt|nachlass|discount)\b/i;
/** What stands in place of the total of a position that is listed, but not ordered. */
const NOT_COUNTED = /^(nur )?(e\.?-?p\.?|einheitspreis)$|^(optional|option|alternativ|bedarf|eventual)/i;
const LUMP_SUM = /^(psch|pausch|lump)/i;
/** `2,5 m²` and `8,40 €/m`. */
const WITH_UNIT = /^([\d.,]+) ?(?:(?:€|EUR) ?\/ ?)?(\p{Letter}{1,10}[.23]?)$/u;
/** A rule, or the currency under a heading. */
const ORNAMENT = /^[^\p{Letter}\d]*((in )?euro?\W*)?$/iu;
const OPTION = /^\W*(alternativ|wahlpos|bedarfspos|eventualpos|optional)/i;

const gross: Phrase = {
  de: 'Die Tabelle nennt Bruttopreise. Bitte tragen Sie die Nettopreise ein.',
  en: 'The table has gross prices. Please enter the net prices.',
};

type Values = { [Field in PositionColumn]?: Found | undefined };

const numeric: readonly PositionColumn[] = [
  'quantity',
  'unitPrice',
  'priceBase',
  'discount',
  'vatPercent',
  'total',
];

/** Reads each cell on its own, so that one unclear number costs no more than a mark. */
function valuesIn(
  row: SheetRow,
  cells: RowCells<PositionColumn>,
  layout: Layout<PositionColumn>,
  listing: Listing,
  numbers: Locale | undefined,
): Values {
  const values: Values = {};
  for (const [column, field] of layout.columns.entries()) {
    if (!field) continue;
    const span = listing.spanOf(row, column);
    try {
      const value = numeric.includes(field) ? cells.decimal(field) : cells.text(field);
      if (value !== undefined) values[field] = { value, span };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const written = String(row.cells[column]).normalize('NFKC');
      const isLumpSum = field === 'quantity' && LUMP_SUM.test(written);
      const [, digits = written, unit] = (isLumpSum ? ['', '1', written] : WITH_UNIT.exec(written)) ?? [];
      const [german, english] = [readDecimal(digits, 'de'), readDecimal(digits, 'en')];
      const isClear = german !== undefined && (german === english || numbers !== undefined);
      const value = (numbers === 'en' ? english : german) ?? null;
      values[field] = { value, span, confidence: isClear ? 1 : DOUBTFUL };
      if (unit && field === 'quantity') values.unit = { value: unit, span };
    }
  }
  return values;
}

function netPriceOf({ unitPrice, priceBase, discount }: Values): Found | undefined {
  const [price, base, percent] = [unitPrice, priceBase, discount].map(amountOf);
  if (!price) return unitPrice;
  const each = base?.gt(0) ? price.div(base) : price;
  return foundAmount(each.times(new Big(100).minus(percent?.abs() ?? 0)).div(100), unitPrice);
}

function positionOf(values: Values): FoundPosition {
  const { number, articleNumber, description, longText, unit, total } = values;
  const isLumpSum = LUMP_SUM.test(unit?.value ?? '') || (total && !values.unitPrice);
  const quantity = values.quantity ?? (isLumpSum ? { value: '1' } : missing);
  // A spreadsheet that has lost its formats shows 19 % as 0.19.
  const rate = amountOf(values.vatPercent);
  const vatPercent =
    rate?.gt(0) && rate.lt(1) ? foundAmount(rate.times(100), values.vatPercent) : values.vatPercent;
  return {
    number,
    articleNumber,
    description: joined([description, longText], '\n') ?? missing,
    unit,
    vatPercent,
    ...checkedAgainst(total, { quantity, unitPrice: netPriceOf(values) }),
  };
}

function allDoubted(position: FoundPosition): FoundPosition {
  const { description, quantity, unit, unitPrice } = position;
  return {
    ...position,
    description: doubted(description),
    quantity: doubted(quantity),
    unit: doubted(unit),
    unitPrice: doubted(unitPrice),
  };
}

/** Only a position that the table leaves out of its sum is an option. */
function optionIn(row: SheetRow, { columns }: Layout<PositionColumn>, values: Values): Found | undefined {
  if (!columns.includes('total') || amountOf(values.total)?.abs().gt(0)) return undefined;
  const isNamed = row.cells.some((cell) => OPTION.test(String(cell)));
  if (!isNamed && !NOT_COUNTED.test(String(row.cells[columns.indexOf('total')] ?? ''))) return undefined;
  const isAlternative = row.cells.some((cell) => /^\W*(alternativ|wahlpos)/i.test(String(cell)));
  return { value: isAlternative ? 'alternative' : 'optional' };
}

/** Adds the positions, and gives the rows under the table. Without headings, the columns are a guess. */
export function readRows(findings: Findings, layout: Layout<PositionColumn>, listing: Listing): SheetRow[] {
  const today = new Date().toISOString();
  // The prices tell what a quantity of 12,500 means.
  const numbers = numberLanguageOf(
    layout.columns.flatMap((field, column) =>
      field && numeric.includes(field) ? layout.rows.map(({ cells }) => cells[column]) : [],
    ),
  );
  // With an empty row at the end, the reader hands over a last row of totals like any other.
  const reader = rowReader(
    { ...layout, rows: [...layout.rows, { line: 0, cells: [] }] },
    positionColumns,
    { today, numbers },
    (cells) => cells,
  );
  const width = layout.header?.cells.length ?? layout.columns.length;
  const rows = layout.rows.flatMap((row) => {
    if (row.cells.every((cell) => ORNAMENT.test(String(cell)))) return [];
    const read = reader({ ...row, cells: row.cells.slice(0, width) });
    return 'value' in read ? { row, values: valuesIn(row, read.value, layout, listing, numbers) } : [];
  });
  const isGross = (field: PositionColumn): boolean =>
    GROSS.test(foldWord(layout.header?.cells[layout.columns.indexOf(field)] ?? ''));
  const hasGrossPrices = isGross(layout.columns.includes('unitPrice') ? 'unitPrice' : 'total');
  const ignoresTotals = isGross('total') && !hasGrossPrices;
  // A phone number or a date beside its label may stand in any column.
  const isStatement = (row: SheetRow, { unit, description }: Values): boolean =>
    !unit && row.cells[0] !== description?.value && factNamed(row.cells[0]) !== undefined;
  const isCounted = ({ row, values }: { row: SheetRow; values: Values }): boolean =>
    Boolean(values.quantity?.value ?? values.unitPrice?.value ?? (values.description && values.unit)) &&
    !isStatement(row, values);
  const last = rows.findLastIndex(isCounted);
  const below: SheetRow[] = [];
  let title: Found | undefined;
  let total: Found | undefined;
  let hasBareHeadings = false;
  /** The line that would go on with the text of the last position. */
  let nextLine = 0;

  function addPosition(row: SheetRow, values: Values): void {
    const option = optionIn(row, layout, values);
    const read = positionOf({ ...values, total: ignoresTotals || option ? undefined : values.total });
    const unitPrice = hasGrossPrices ? doubted(read.unitPrice) : read.unitPrice;
    const position = { ...read, title: values.title ?? title, option, unitPrice };
    if (hasGrossPrices) findings.note(gross);
    findings.add(layout.header && row.cells.length <= width ? position : allDoubted(position));
    nextLine = row.line + 1;
  }

  for (const [index, { row, values }] of rows.entries()) {
    const label = String(
      row.cells.find((cell) => typeof cell === 'string' && /\p{Letter}/u.test(cell)) ?? '',
    );
    const isAmountOnly = !values.unit && !(values.quantity?.value && values.unitPrice?.value);
    const isTextOnly = Object.keys(values).every((field) => field === 'description' || field === 'longText');
    const more = isTextOnly ? joined([values.description, values.longText], '\n')?.value : undefined;
    const previous = findings.proposal.positions.at(-1);
    if (NET_TOTAL.test(label) ? !values.unit : isAmountOnly && SUM.test(label) && !values.quantity?.value) {
      if (index >= last && NET_TOTAL.test(label) && !ignoresTotals) total ??= values.total;
    } else if (isAmountOnly && DISCOUNT.test(label) && values.total?.value) {
      const unitPrice = foundAmount(new Big(values.total.value).abs().neg(), values.total);
      findings.add({ description: { value: label }, quantity: { value: '1' }, unitPrice }, 'adjustments');
    } else if (index > last && last >= 0 && isStatement(row, values)) {
      below.push(row);
    } else if (isCounted({ row, values }) || (values.description && (values.total || last < 0))) {
      addPosition(row, values);
    } else if (
      more &&
      previous &&
      row.line === nextLine &&
      !hasBareHeadings &&
      layout.columns[0] !== 'description'
    ) {
      previous.description = [previous.description, more].filter(Boolean).join('\n');
      nextLine += 1;
    } else if (
      index > last &&
      !(values.number && values.description && /\d/.test(values.number.value ?? ''))
    ) {
      below.push(row);
    } else {
      const text = joined(
        row.cells.map((cell, column) => ({ value: String(cell), span: listing.spanOf(row, column) })),
        ' ',
      );
      hasBareHeadings ||= index === 0 && isTextOnly;
      const isHeading = index < last && (values.number || values.title || hasBareHeadings);
      if (isHeading) title = text;
      else findings.add({ kind: { value: 'text' }, title, description: text });
    }
  }
  checkTotal(findings, total);
  return below;
}
