import type { ExportValue } from '@kladde/shared/base/sheets/write-csv';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { getOwner, type JSX } from 'solid-js';
import { plural, t } from '../../base/language/locale';
import { Menu, MenuItem } from '../controls/menu';
import { attempt } from '../feedback/toast';
import type { Column } from './data-table-row';
import './data-table-export.css';

const phrases = {
  export: { de: 'Exportieren', en: 'Export' },
  xlsx: { de: 'Für Excel (XLSX)', en: 'For Excel (XLSX)' },
  csv: { de: 'Als CSV', en: 'As CSV' },
} satisfies Record<string, Phrase>;

const entries = {
  one: { de: '1 Eintrag', en: '1 entry' },
  other: { de: '{count} Einträge', en: '{count} entries' },
};

const newest = {
  one: { de: 'Der neueste Eintrag', en: 'The newest entry' },
  other: { de: 'Die neuesten {count} Einträge', en: 'The newest {count} entries' },
};

export interface ExportColumn<Row> {
  readonly header: string;
  readonly exportAs: (row: Row) => ExportValue;
}

export interface ExportBarProps<Row> {
  label: string;
  rows: readonly Row[];
  /** The rows are only the top of the list. */
  isTop?: boolean;
  /** For a list whose `rows` are only those that have been loaded. */
  fetchAllRows?: () => Promise<readonly Row[]>;
  columns: readonly (Column<Row> | ExportColumn<Row>)[];
}

export function ExportBar<Row>(props: ExportBarProps<Row>): JSX.Element {
  const owner = getOwner();
  const save = (format: 'csv' | 'xlsx'): Promise<boolean> =>
    attempt(async () => {
      const { label, columns } = props;
      const rows = (await props.fetchAllRows?.()) ?? props.rows;
      await (await import('./export-list')).exportList({ label, columns, rows }, format, owner);
    });
  return (
    <div class="data-table-bar">
      <span class="muted small">{plural(props.isTop ? newest : entries, props.rows.length)}</span>
      <Menu
        label={t(phrases.export)}
        variant="ghost"
        trigger={
          <>
            <Download /> {t(phrases.export)}
          </>
        }
      >
        <MenuItem onSelect={() => save('xlsx')}>{t(phrases.xlsx)}</MenuItem>
        <MenuItem onSelect={() => save('csv')}>{t(phrases.csv)}</MenuItem>
      </Menu>
    </div>
  );
}
