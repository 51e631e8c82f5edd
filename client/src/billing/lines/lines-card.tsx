import type { Billable } from '@kladde/shared/billing/content/from-records';
import { remarksOf } from '@kladde/shared/billing/drafts/remarks';
import type { ShareLine } from '@kladde/shared/billing/shares/share';
import { isSame } from '@kladde/sync-protocol/canonical';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, type JSX, type ParentProps, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { orderWords } from '../../orders/phrases';
import { Button } from '../../ui/controls/button';
import { Card } from '../../ui/layout/card';
import { createGrowingList } from '../../ui/lists/growing-list';
import { billingWords } from '../phrases';
import { LineDialog, lineWords } from './line-dialog';
import { hasChanges } from './line-edits';
import { columnHeads, LineRow } from './line-row';
import '../tables.css';

/** A record's lines, with its sums as children. Those of an open record are edited in place. */
export function LinesCard(props: ParentProps<{ billable: Billable; meta?: string }>): JSX.Element {
  const [editing, setEditing] = createSignal<{ line?: ShareLine }>();
  const isOpen = createMemo(() => props.billable.record.status === 'open');
  const byKey = createMemo(
    () =>
      new Map(
        props.billable.share.lines
          .filter(({ origin }) => origin !== 'deduction')
          .map((line) => [line.key, line]),
      ),
  );
  const shownKeys = createGrowingList(() => [...byKey().keys()]);
  const editedKeys = createMemo(() => {
    const { rows, record } = props.billable;
    return new Set(
      rows.lines
        .filter((edit) => edit.billingRecordId === record.id && hasChanges(edit))
        .map(({ key }) => key),
    );
  });
  const unused = createMemo(() => {
    const remarks = remarksOf(props.billable).filter(({ kind }) => kind === 'unused');
    return new Map(remarks.map((remark) => [remark.lineKey, remark]));
  });
  return (
    <Card
      flush
      title={t(orderWords.positions)}
      meta={props.meta}
      actions={
        <Show when={isOpen()}>
          <Button size="small" icon={Plus} onClick={() => setEditing({})}>
            {t(lineWords.add)}
          </Button>
        </Show>
      }
    >
      <div class="billing-lines" data-kind={props.billable.record.kind} data-editable={isOpen() || undefined}>
        <table aria-label={t(orderWords.positions)}>
          <thead>
            <tr>
              <th scope="col">{t(billingWords.description)}</th>
              <For each={Object.entries(columnHeads)}>
                {([column, head]) => (
                  <th scope="col" data-column={column}>
                    {t(head)}
                  </th>
                )}
              </For>
              <td data-column="action" />
            </tr>
          </thead>
          <tbody>
            <For each={shownKeys()}>
              {(key) => {
                // Every edit makes all lines anew, and only the rows that differ are to be drawn again.
                const lineOf = createMemo(() => byKey().get(key), undefined, { equals: isSame });
                return (
                  <Show when={lineOf()}>
                    {(line) => (
                      <Show
                        when={line().kind === 'item'}
                        fallback={
                          <tr data-kind={line().kind}>
                            <td colspan={8} class="typed-text">
                              {line().description}
                            </td>
                          </tr>
                        }
                      >
                        <LineRow
                          billable={props.billable}
                          line={line()}
                          isOpen={isOpen()}
                          isEdited={editedKeys().has(key)}
                          unused={unused().get(key)}
                          onEdit={() => setEditing({ line: line() })}
                        />
                      </Show>
                    )}
                  </Show>
                );
              }}
            </For>
          </tbody>
        </table>
      </div>
      {props.children}
      <Show when={editing()} keyed>
        {({ line }) => (
          <LineDialog billable={props.billable} line={line} onClose={() => setEditing(undefined)} />
        )}
      </Show>
    </Card>
  );
}
