import { readFile } from 'node:fs/promises';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { ChosenEncoding } from '@kladde/shared/base/formats/encodings';
import { requireRight } from '@kladde/shared/base/rights';
import { readSheets } from '@kladde/shared/base/sheets/read-sheets';
import { MAX_TABLE_BYTES } from '@kladde/shared/base/sheets/sheet';
import { type Layout, layoutOf } from '@kladde/shared/company/list-import/columns';
import { type RowReport, TableReport } from '@kladde/shared/company/list-import/preview';
import { fill, type Locale, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { withScratchFile } from '../../base/storage/scratch';
import { defineRoute, type Route } from '../api/route';
import { readForm } from '../files/read-form';
import type { Importer, Plan } from './importer';

const PREVIEW_ROWS = 20;
const ROWS_AT_A_TIME = 200;

const phrases = {
  tooLarge: { de: 'Eine Tabelle darf höchstens 10 MiB groß sein.', en: 'A table may be at most 10 MiB.' },
  tooManyRows: {
    de: 'Die Tabelle hat mehr als {limit} Zeilen. Bitte teilen Sie sie auf.',
    en: 'The table has more than {limit} rows. Please split it.',
  },
  noRows: { de: 'Unter den Überschriften steht keine Zeile.', en: 'There is no row below the headings.' },
  noColumn: {
    de: 'Bitte ordnen Sie eine Spalte dem Feld „{field}“ zu.',
    en: 'Please match a column to the field “{field}”.',
  },
  noSheet: {
    de: 'Die Datei hat kein gefülltes Blatt dieses Namens.',
    en: 'The file has no filled sheet of this name.',
  },
  noField: { de: '„{field}“ ist kein Feld dieses Imports.', en: '“{field}” is not a field of this import.' },
  errors: {
    de: 'Nichts wurde importiert. Fehlerhafte Zeilen: {count}. Zeile {line}: {message}',
    en: 'Nothing was imported. Rows with errors: {count}. Row {line}: {message}',
  },
} satisfies Record<string, Phrase>;

const flag = (description: string): v.GenericSchema<'true' | 'false' | undefined> =>
  v.optional(v.pipe(v.picklist(['true', 'false']), v.description(description)));

const ImportForm = v.strictObject({
  dryRun: flag('Only report what would happen.'),
  skipErrors: flag('Import the sound rows although others have errors.'),
  keepDuplicates: flag('Also import rows that resemble existing records.'),
  encoding: ChosenEncoding,
  sheet: v.optional(v.string()),
  headerRow: v.optional(v.pipe(v.string(), v.regex(/^\d{1,7}$/), v.description('0 if there is none.'))),
  columns: v.optional(
    v.pipe(v.string(), v.description('The field of each column, or nothing, parted by commas.')),
  ),
  decimalMark: v.optional(v.picklist([',', '.'])),
});

function obstacleOf<Field extends string>(
  importer: Importer<Field>,
  layout: Layout<Field>,
): Phrase | undefined {
  if (layout.rows.length === 0) return phrases.noRows;
  if (layout.rows.length > importer.maxRows) return fill(phrases.tooManyRows, { limit: importer.maxRows });
  const [first] = importer.needs;
  if (!first || importer.needs.some((field) => layout.columns.includes(field))) return undefined;
  const { de, en } = importer.fields[first].label;
  return { de: fill(phrases.noColumn, { field: de }).de, en: fill(phrases.noColumn, { field: en }).en };
}

async function checkRows(
  plan: Plan | undefined,
  layout: Layout,
  locale: Locale,
): Promise<Pick<TableReport, 'counts' | 'rows'>> {
  const counts = { new: 0, updated: 0, unchanged: 0, duplicate: 0, error: 0 };
  const rows: RowReport[] = [];
  if (!plan) return { counts, rows };
  for (const [index, row] of layout.rows.entries()) {
    if (index % ROWS_AT_A_TIME === 0) await letOthersRun();
    const { outcome, message, summary = '' } = plan.check(row);
    counts[outcome] += 1;
    if (index >= PREVIEW_ROWS && !message) continue;
    rows.push({
      line: row.line,
      outcome,
      message: message?.[locale] ?? null,
      summary,
      cells: row.cells.map(String),
    });
  }
  return { counts, rows };
}

function describeColumns({ header, rows, columns }: Layout): TableReport['columns'] {
  return columns.map((field, index) => ({
    field,
    heading: String(header?.cells[index] ?? ''),
    example: String(rows.find(({ cells }) => (cells[index] ?? '') !== '')?.cells[index] ?? '').slice(0, 80),
  }));
}

export function importRoute<Field extends string>(importer: Importer<Field>): Route {
  const { path, summary, right, readingRight, fields } = importer;
  return defineRoute({
    method: 'POST',
    path,
    summary,
    right,
    multipart: ImportForm,
    response: TableReport,
    async handler({ services, caller, request }) {
      requireRight(caller, readingRight);
      const { form, bytes } = await withScratchFile(services.settings.dataDir, async (scratch) => {
        const sent = await readForm(request, scratch);
        if (sent.file.size > MAX_TABLE_BYTES) throw new Refusal('payload_too_large', phrases.tooLarge);
        return { form: parse(ImportForm, sent.fields), bytes: await readFile(scratch) };
      });
      const sheets = await readSheets(bytes, form.encoding);
      const columns = form.columns?.split(',').map((name) => name.trim());
      const unknown = columns?.find((name) => name !== '' && !Object.hasOwn(fields, name));
      if (unknown) throw invalid('columns', fill(phrases.noField, { field: unknown.slice(0, 60) }));
      const headerRow = form.headerRow === undefined ? undefined : Number(form.headerRow);
      const layout = layoutOf(sheets, fields, { sheet: form.sheet, headerRow, columns });
      if (form.sheet !== undefined && form.sheet !== layout.sheet.name)
        throw invalid('sheet', phrases.noSheet);

      const numbers = form.decimalMark && (form.decimalMark === ',' ? 'de' : 'en');
      const rowOptions = { today: services.clock.now().toISOString().slice(0, 10), numbers } as const;
      const call = { services, caller, rowOptions, keepsDuplicates: form.keepDuplicates === 'true' };
      const obstacle = obstacleOf(importer, layout);
      const plan = obstacle ? undefined : await importer.plan(call, layout);
      const { counts, rows } = await checkRows(plan, layout, caller.locale);

      const applied = form.dryRun !== 'true';
      if (applied) {
        if (obstacle) throw invalid('file', obstacle);
        const error =
          form.skipErrors === 'true' ? undefined : rows.find(({ outcome }) => outcome === 'error');
        if (error) {
          const values = { count: counts.error ?? 0, line: error.line, message: error.message ?? '' };
          throw invalid('file', fill(phrases.errors, values));
        }
        if (counts.new || counts.updated) await plan?.apply();
      }
      return {
        applied,
        sheets: sheets.map(({ name }) => name),
        sheet: layout.sheet.name,
        decoding: layout.sheet.decoding,
        headerRow: layout.header?.line ?? 0,
        columns: describeColumns(layout),
        obstacle: obstacle?.[caller.locale] ?? null,
        counts,
        rows,
      };
    },
  });
}
