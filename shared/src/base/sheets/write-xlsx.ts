import { strToU8, zipSync } from 'fflate';
import { DAY_MS } from '../time-units';
import { looksLikeFormula } from './formula-guard';
import type { ExportRows, ExportValue } from './write-csv';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const styles = {
  plain: 'numFmtId="0"',
  heading: 'numFmtId="0" fontId="1" applyFont="1"',
  // Stays text when somebody edits the cell.
  quoted: 'numFmtId="0" quotePrefix="1"',
  day: 'numFmtId="14" applyNumberFormat="1"',
  moment: 'numFmtId="22" applyNumberFormat="1"',
};
const style = (name: keyof typeof styles): string => `s="${Object.keys(styles).indexOf(name)}"`;

function escaped(text: string): string {
  const code = (character: string): string =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text
    .replace(/_(?=x[\dA-Fa-f]{4}_)|[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, (character) => `_x${code(character)}_`)
    .replace(/[&<>"]/g, (character) => `&#x${code(character)};`);
}

export function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function cellXml(value: ExportValue, column: number, row: number): string {
  if (!value) return '';
  const start = `<c r="${columnName(column)}${row + 1}"`;
  if (typeof value === 'string') {
    const look = row === 0 ? 'heading' : looksLikeFormula(value) ? 'quoted' : 'plain';
    return `${start} ${style(look)} t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`;
  }
  if ('decimal' in value) return `${start}><v>${Number(value.decimal)}</v></c>`;
  const serial = (Date.parse(`${value.day}T${value.time ?? '00:00'}Z`) - Date.UTC(1899, 11, 30)) / DAY_MS;
  return `${start} ${style(value.time ? 'moment' : 'day')}><v>${serial}</v></c>`;
}

function sheetXml(rows: ExportRows): string {
  const widths = (rows[0] ?? []).map((_, column) => {
    const lengths = rows
      .slice(0, 200)
      .map(({ [column]: value }) => (typeof value === 'string' ? value.length : value ? 15 : 0));
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(Math.max(8, ...lengths) + 2, 60)}" customWidth="1"/>`;
  });
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, column) => cellXml(value, column, row)).join('')}</row>`,
  );
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <cols>${widths.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`;
}

function relations(targets: Readonly<Record<string, string>>): string {
  const each = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** One sheet whose first row is its headings. No cell is ever a formula. */
export function writeXlsx(rows: ExportRows, title: string): Uint8Array {
  const name = [...title.replace(/[[\]:*?/\\'\p{Cc}]/gu, ' ').trim()].slice(0, 28).join('') || 'Kladde';
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="${XLSX_TYPE.replace(/sheet$/, type)}+xml"/>`;
  const font = '<sz val="11"/><name val="Calibri"/>';
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}
      </Types>`,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
      <sheets><sheet name="${escaped(name)}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/styles.xml': `<styleSheet ${MAIN}><fonts><font>${font}</font><font><b/>${font}</font></fonts>
      <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
      <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
      <cellXfs>${Object.values(styles)
        .map((look) => `<xf ${look} xfId="0"/>`)
        .join('')}</cellXfs>
      <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
    'xl/worksheets/sheet1.xml': sheetXml(rows),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)])),
  );
}
