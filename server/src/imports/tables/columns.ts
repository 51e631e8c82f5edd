import type { Cell, SheetRow } from '@kladde/shared/base/sheets/sheet';
import { factNamed, foldHeading, type PositionColumn } from './fields';

const SAMPLE_ROWS = 200;
/** Longer cells are sentences. */
const LONGEST_HEADING = 40;

type Holds = (cells: readonly Cell[]) => boolean;

const isAmount = (cell: Cell): boolean => /^[^\p{Letter}]*\d|^EUR ?\d/u.test(String(cell));
const isWording = (cell: Cell): boolean =>
  /\p{Letter}{3}/u.test(String(cell)) && !/^\P{Ll}*\d\P{Ll}*$/u.test(String(cell).replaceAll(' ', 'x'));

const anything: Holds = () => true;
const amounts: Holds = (cells) => cells.length === 0 || cells.some(isAmount);
const words: Holds = (cells) => cells.length > 0 && 2 * cells.filter(isWording).length >= cells.length;
const codes: Holds = (cells) => !words(cells);
const counting: Holds = (cells) =>
  cells.filter((cell) => /^\d{1,4}(\.\d*)*$/.test(String(cell))).length * 2 > cells.length;

export const GROSS = /brutto|gross|inkl|incl/;
const TOTAL =
  /^g(p|b|preis)(netto)?$|gesamt(?!menge)|summe|total(?!q)|^(netto|positions|zeilen)(betrag|wert)/;
const PRICE = /^e(p|preis)(netto|brutto)?$|preis|price|kosten$|costs?$|^(stunden|hourly|unit)?(satz|rate)$/;
const PRICE_BASE = /^(preiseinheit|priceunit|pe|per)$/;
/** Such as "Objektbezeichnung" and "Customer item no.". */
const OF_THE_ORDER =
  /^(kunde|objekt|projekt|lieferant|customer|project|site)|^(auftrags|bestell)(bez|beschr|text)/;
const net = (pattern: RegExp): RegExp => new RegExp(`^(?!.*(${GROSS.source})).*(${pattern.source})`);

/**
 * From the surest reading of a folded heading to the vaguest. "Item", "Artikel" and "Position" head numbers as often
 * as texts, and "Amount" sums as often as quantities, so the cells below and the other headings decide.
 */
const meanings: readonly (readonly [PositionColumn, RegExp, Holds])[] = [
  ['vatPercent', /^(mwst|ust|vat|tax|steur|umsatzsteur)(satz|rate|prozent|percent)?$/, amounts],
  ['discount', /^(rabatt|nachlass|discount)(satz|prozent|percent)?$/, amounts],
  ['total', net(TOTAL), amounts],
  ['quantity', /^(menge|bestellmenge|anzahl|quantity|qty)$/, amounts],
  ['quantity', /menge(?!neinh|nme$)|anzahl|^anz$|quantity|qty|stuckzahl|^(masse|vordersatz)$/, amounts],
  ['unitPrice', net(/^ep|(einzel|einheits|stuck|unit)(preis|price|cost)/), amounts],
  ['unitPrice', new RegExp(`^(?!.*(${TOTAL.source})|${PRICE_BASE.source})(?=${net(PRICE).source})`), amounts],
  // With no other price, it was "Preis/Einheit".
  ['unitPrice', /^(preiseinheit|priceunit)$/, amounts],
  ['priceBase', PRICE_BASE, amounts],
  ['total', /^(line|net)?(betrag|amount|wert|valu|preis|price|netto)(netto|net)?$/, amounts],
  ['total', TOTAL, amounts],
  ['unitPrice', PRICE, amounts],
  ['quantity', /^(stk|stck|stuck|stunden|std|hours|units|pcs|amount|count)$/, amounts],
  ['unit', /einheit$|^(me|eh|einh|uom|units?|unitofmeasure)$/, anything],
  [
    'articleNumber',
    /^(art|artikel|material|mat|leistungs|produkt|article|product|part|katalog)(nr|code|id)|^(sku|itemcode|code)$/,
    anything,
  ],
  ['number', /^((lv)?pos|positions?|lfd|line)?nr$|^((lv)?pos|oz|ordnungszahl|line)$/, anything],
  [
    'description',
    /kurztext|kurzbeschreibung|bezeichnung|shorttext|^(item|product|produkt|artikel)name$/,
    anything,
  ],
  ['description', /^(leistung(en)?|artikel|article|item|produkt|product|service|position|material)$/, words],
  [
    'description',
    /beschreibung|description|text$|leistung(en|sumfang)?$|tatigkeit|arbeit(en)?$|works?$/,
    words,
  ],
  ['description', /^(titel|title|name|massnahme|aufgabe|task|details|gegenstand)$/, words],
  [
    'longText',
    /langtext|longtext|beschreibung|description|^(details|bemerkung|hinweis|notes?|remarks?)(en?)?$/,
    anything,
  ],
  ['title', /^(titel|section|gewerk|abschnitt|gruppe|heading)$/, anything],
  ['number', /^(position|item|itemnr)$/, counting],
  ['articleNumber', /^(artikel|article|item|itemnr|produkt|product|material|leistung)$/, codes],
];

/** What each column means, if this row holds the headings. */
export function columnsUnder(header: SheetRow, rows: readonly SheetRow[]): (PositionColumn | null)[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const headings = header.cells.map((cell) =>
    String(cell).length > LONGEST_HEADING || /[.:]\s+\S+\s+\S+\s/.test(String(cell)) ? '' : foldHeading(cell),
  );
  const columns: (PositionColumn | null)[] = headings.map(() => null);
  for (const [field, pattern, holds] of meanings) {
    if (columns.includes(field)) continue;
    const column = headings.findIndex((heading, index) => {
      const isFact = field !== 'description' && factNamed(header.cells[index]);
      if (columns[index] || isFact || OF_THE_ORDER.test(heading) || !pattern.test(heading)) return false;
      return holds(sample.map(({ cells }) => cells[index] ?? '').filter((cell) => cell !== ''));
    });
    if (column >= 0) columns[column] = field;
  }
  return columns;
}
