import { createWindowVirtualizer } from '@tanstack/solid-virtual';
import ArrowDown from 'lucide-solid/icons/arrow-down';
import ArrowUp from 'lucide-solid/icons/arrow-up';
import {
  type Accessor,
  createEffect,
  createMemo,
  createSignal,
  For,
  type JSX,
  on,
  onCleanup,
  Show,
} from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { locale } from '../../base/language/locale';
import { createSorter } from '../../base/language/sort-rows';
import { createAddressState } from '../layout/address-state';
import { hasCoarsePointer, isPhone, isWide } from '../layout/media';
import { ExportBar, type ExportColumn } from './data-table-export';
import { Cells, type Column, TwoLines } from './data-table-row';
import { createFilteredRows, type TextFilter } from './text-filter';
import './data-table.css';

export type { Column };

const PAGE_ROWS = 10;
const TYPING_PAUSE_MS = 300;

interface DataTableProps<Row> {
  label: string;
  rows: readonly Row[];
  /** `filter` and `where` narrow the rows after sorting, so that a keystroke sorts nothing. */
  filter?: TextFilter<Row> | undefined;
  where?: (row: Row) => boolean;
  columns: readonly Column<Row>[];
  /** What an export has in place of the columns that are shown. */
  exportColumns?: readonly ExportColumn<Row>[];
  /** What an export has, if `rows` are only those that have been loaded. */
  fetchAllRows?: (() => Promise<readonly Row[]>) | undefined;
  /** Given while `rows` are only the top of the list. It is called when the user comes near their end. */
  showRest?: (() => void) | undefined;
  href?: (row: Row) => string;
  /** A column's id, with `-` before it for descending. The address's `sort` overrides it. */
  defaultSort?: string;
  /** Shown in place of a table with no rows. */
  empty?: JSX.Element;
}

function rowHeight(): number {
  if (isPhone()) return 68;
  return hasCoarsePointer() ? 52 : 40;
}

/** Scrolls with the page and renders only the rows in view. It has no frame: put it in a `<Card flush>`. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): JSX.Element {
  const [chosenSort, setSort] = createAddressState('sort');
  const sort = createMemo(() => chosenSort() || (props.defaultSort ?? ''));
  const all = createMemo(() => props.rows);
  const columns = createMemo(() => props.columns);
  const sorter = createMemo(() => createSorter(locale()));
  const sorted = createMemo(() => {
    const sortBy = columns().find((column) => isSortedBy(column, sort()))?.sortBy;
    return sortBy ? sorter()(all(), sortBy, sort().startsWith('-')) : all();
  });
  const filter = createMemo(() => props.filter);
  const found = createMemo(on(filter, (given) => (given ? createFilteredRows(sorted, given) : sorted)));
  const rows = createMemo(() => {
    const { where } = props;
    return where ? found()().filter(where) : found()();
  });
  return (
    <Show when={rows().length > 0} fallback={props.empty}>
      <Table {...props} rows={rows()} columns={columns()} sort={sort()} onSort={setSort} />
    </Show>
  );
}

function isSortedBy({ id }: { readonly id: string }, sort: string): boolean {
  return sort.replace(/^-/, '') === id;
}

function createTyping(query: Accessor<string | undefined>): Accessor<boolean> {
  const [settled, setSettled] = createSignal(query());
  createEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, query());
    onCleanup(() => clearTimeout(timer));
  });
  return createMemo(() => query() !== settled());
}

function Table<Row extends object>(
  props: DataTableProps<Row> & { sort: string; onSort: (sort: string) => void },
): JSX.Element {
  const descending = (): boolean => props.sort.startsWith('-');
  const isSorted = (column: Column<Row>): boolean => isSortedBy(column, props.sort);

  const columns = createMemo(() =>
    props.columns.filter((column) => isWide() || isPhone() || !column.wideOnly),
  );
  const title = createMemo(() => columns().find((column) => column.phone === 'title') ?? columns()[0]);
  const rows = createMemo(() => props.rows);

  const [body, setBody] = createSignal<HTMLElement>();
  const [offset, setOffset] = createSignal(0);
  const layout = new ResizeObserver(() =>
    setOffset((body()?.getBoundingClientRect().top ?? 0) + window.scrollY),
  );
  layout.observe(document.body);
  onCleanup(() => layout.disconnect());

  const isTyping = createTyping(() => props.filter?.query());
  // The height is read once for each row, which is too often for a signal.
  let height = rowHeight();
  const virtualizer = createWindowVirtualizer({
    get count() {
      return rows().length;
    },
    get scrollMargin() {
      return offset();
    },
    estimateSize: () => height,
    // Drawing rows is most of what a keystroke costs, so those out of sight wait for a pause.
    get overscan() {
      return isTyping() ? 0 : PAGE_ROWS + 2;
    },
  });
  function resize(next: number): void {
    height = next;
    virtualizer.measure();
  }
  createEffect(on(rowHeight, resize, { defer: true }));
  const indexes = createMemo(() => virtualizer.getVirtualItems().map((item) => item.index));
  const rowsAbove = (): number => indexes()[0] ?? 0;
  const rowsBelow = (): number => Math.max(0, rows().length - rowsAbove() - indexes().length);

  createEffect(() => indexes().length > 0 && rowsBelow() === 0 && props.showRest?.());

  function moveFocus(event: KeyboardEvent, from: number): void {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_ROWS, PageUp: -PAGE_ROWS }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const to = Math.min(Math.max(from + step, 0), rows().length - 1);
    const link = body()?.querySelector<HTMLElement>(`[aria-rowindex="${to + 2}"] .data-table-link`);
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: 'nearest' });
  }

  const gap = (count: () => number): JSX.Element => (
    <Show when={count() > 0}>
      <tr class="data-table-gap" style={{ height: `${count() * rowHeight()}px` }} />
    </Show>
  );

  return (
    <>
      <ExportBar
        label={props.label}
        rows={rows()}
        isTop={props.showRest !== undefined}
        fetchAllRows={props.fetchAllRows}
        columns={props.exportColumns ?? props.columns}
      />
      <table
        class="data-table"
        aria-label={props.label}
        aria-rowcount={props.showRest ? -1 : rows().length + 1}
        style={{ '--row': `${rowHeight()}px` }}
      >
        <Show when={!isPhone()}>
          <thead>
            <tr aria-rowindex={1}>
              <For each={columns()}>
                {(column) => (
                  <th
                    scope="col"
                    data-align={column.align}
                    style={{ width: column.width }}
                    aria-sort={isSorted(column) ? (descending() ? 'descending' : 'ascending') : undefined}
                  >
                    <Show when={column.sortBy} fallback={column.header}>
                      <button
                        type="button"
                        onClick={() => props.onSort(props.sort === column.id ? `-${column.id}` : column.id)}
                      >
                        {column.header}
                        <Dynamic component={isSorted(column) && descending() ? ArrowDown : ArrowUp} />
                      </button>
                    </Show>
                  </th>
                )}
              </For>
            </tr>
          </thead>
        </Show>
        <tbody ref={setBody}>
          {gap(rowsAbove)}
          <For each={indexes()}>
            {(index) => (
              <Show when={rows()[index]}>
                {(row) => (
                  <tr aria-rowindex={index + 2} on:keydown={(event) => moveFocus(event, index)}>
                    <Dynamic
                      component={isPhone() ? TwoLines<Row> : Cells<Row>}
                      row={row()}
                      columns={columns()}
                      title={title()}
                      href={props.href?.(row())}
                    />
                  </tr>
                )}
              </Show>
            )}
          </For>
          {gap(rowsBelow)}
        </tbody>
      </table>
    </>
  );
}
