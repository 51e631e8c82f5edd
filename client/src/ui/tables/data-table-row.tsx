import type { ExportValue } from '@kladde/shared/base/sheets/write-csv';
import { For, type JSX, Show } from 'solid-js';
import type { SortKey } from '../../base/language/sort-rows';

export interface Column<Row> {
  /** The column's name in the address. */
  readonly id: string;
  readonly header: string;
  readonly cell: (row: Row) => JSX.Element;
  /** Makes the column sortable. */
  readonly sortBy?: (row: Row) => SortKey;
  /** Its value in an export, where that is not what the cell shows. */
  readonly exportAs?: (row: Row) => ExportValue;
  /** Such as `120px` or `20%`. The columns without one share the rest. */
  readonly width?: string;
  readonly align?: 'end';
  /** Left out on a narrow screen, such as a tablet's. */
  readonly wideOnly?: boolean;
  /** Its place in the two lines that a phone shows. The `title`, else the first column, is the row's link. */
  readonly phone?: 'title' | 'detail' | 'aside';
}

interface RowProps<Row> {
  row: Row;
  columns: readonly Column<Row>[];
  title: Column<Row> | undefined;
  href: string | undefined;
}

function Title<Row>(props: RowProps<Row>): JSX.Element {
  return (
    <Show when={props.href} fallback={props.title?.cell(props.row)}>
      <a class="data-table-link" href={props.href}>
        {props.title?.cell(props.row)}
      </a>
    </Show>
  );
}

export function Cells<Row>(props: RowProps<Row>): JSX.Element {
  return (
    <For each={props.columns}>
      {(column) => (
        <td data-align={column.align}>
          <Show when={column === props.title} fallback={column.cell(props.row)}>
            <Title {...props} />
          </Show>
        </td>
      )}
    </For>
  );
}

export function TwoLines<Row>(props: RowProps<Row>): JSX.Element {
  const cellsAt = (place: Column<Row>['phone']): JSX.Element => (
    <For each={props.columns.filter((column) => column.phone === place && column !== props.title)}>
      {(column) => <span>{column.cell(props.row)}</span>}
    </For>
  );
  return (
    <td>
      <div class="data-table-lines">
        <div>
          <Title {...props} />
        </div>
        <div class="data-table-aside small">{cellsAt('aside')}</div>
        <div class="data-table-detail muted small">{cellsAt('detail')}</div>
      </div>
    </td>
  );
}
