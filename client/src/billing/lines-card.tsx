import { isEditable } from '@kladde/shared/billing/drafts';
import type { Billable } from '@kladde/shared/billing/invoice-content';
import { isBilledLine, type ShareLine } from '@kladde/shared/billing/share';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, type JSX, type ParentProps, Show } from 'solid-js';
import { formatCents, formatPrice, formatQuantity } from '../language/format';
import { t } from '../language/locale';
import { orderWords } from '../orders/phrases';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { Card } from '../ui/card';
import { createGrowingList } from '../ui/growing-list';
import { LineCell } from './line-cell';
import { LineDialog, lineWords } from './line-dialog';
import { hasChanges } from './line-edits';
import { billingWords } from './phrases';
import './tables.css';

const phrases = {
  billed: { de: 'Berechnet', en: 'Billed' },
  edit: { de: 'Bearbeiten: {line}', en: 'Edit: {line}' },
  outdated: {
    de: 'Seit Ihrer Eingabe wurde anderes erfasst',
    en: 'The recorded work has changed since you typed',
  },
  off: { de: 'Nicht auf der Rechnung', en: 'Not on the invoice' },
  edited: { de: 'Geändert', en: 'Edited' },
  added: { de: 'Ergänzt', en: 'Added' },
} satisfies Record<string, Phrase>;

const sections = { reverse_charge: '§ 13b', small_business: '§ 19' };

function taxText({ taxCategory, vatPercent }: ShareLine): string {
  if (taxCategory === 'reverse_charge' || taxCategory === 'small_business') return sections[taxCategory];
  return formatQuantity(vatPercent, '%');
}

interface LineProps {
  billable: Billable;
  line: ShareLine;
  isOpen: boolean;
  isEdited: boolean;
  onEdit: () => void;
}

function Remarks(props: LineProps): JSX.Element {
  const badge = (holds: () => boolean, label: Phrase, tone?: 'warning'): JSX.Element => (
    <Show when={holds()}>
      <Badge tone={tone}>{t(label)}</Badge>
    </Show>
  );
  return (
    <div class="billing-remarks">
      {badge(
        () => isBilledLine(props.line) && props.line.unitPrice === null,
        billingWords.noPrice,
        'warning',
      )}
      {badge(() => props.isOpen && props.line.outdated, phrases.outdated, 'warning')}
      {badge(() => !isBilledLine(props.line), phrases.off)}
      {badge(() => props.line.noCharge, billingWords.noCharge)}
      {badge(() => props.isOpen && props.line.origin === 'added', phrases.added)}
      {badge(() => props.isOpen && props.isEdited && props.line.origin !== 'added', phrases.edited)}
    </div>
  );
}

function Item(props: LineProps): JSX.Element {
  const canEdit = (): boolean => props.isOpen && isEditable(props.line);
  const quantity = (value: string | null): string => (value === null ? '' : formatQuantity(value));
  return (
    <tr data-off={!isBilledLine(props.line) || undefined}>
      <th scope="row">
        <div class="typed-text">{props.line.description}</div>
        <div class="muted small typed-text">{props.line.longText}</div>
        <Remarks {...props} />
      </th>
      <td class="muted" data-column="ordered" data-label={t(billingWords.ordered)}>
        {quantity(props.line.orderedQuantity)}
      </td>
      <td class="muted" data-column="recorded" data-label={t(billingWords.recorded)}>
        {quantity(props.line.recordedQuantity)}
      </td>
      <td data-column="quantity" data-label={t(phrases.billed)}>
        <Show when={canEdit()} fallback={formatQuantity(props.line.quantity, props.line.unit)}>
          <LineCell billable={props.billable} line={props.line} field="quantity" />
        </Show>
      </td>
      <td data-column="price" data-label={t(billingWords.unitPrice)}>
        <Show
          when={canEdit() && !props.line.noCharge}
          fallback={props.line.unitPrice && formatPrice(props.line.unitPrice)}
        >
          <LineCell billable={props.billable} line={props.line} field="unitPrice" />
        </Show>
      </td>
      <td class="muted" data-column="vat" data-label={t(billingWords.vat)}>
        {taxText(props.line)}
      </td>
      <td data-column="amount" data-label={t(billingWords.net)}>
        {props.line.netCents === null ? '–' : formatCents(props.line.netCents)}
      </td>
      <td data-column="action">
        <Show when={canEdit()}>
          <IconButton
            size="small"
            icon={Pencil}
            label={t(phrases.edit, { line: props.line.description })}
            onClick={() => props.onEdit()}
          />
        </Show>
      </td>
    </tr>
  );
}

const heads = {
  ordered: billingWords.ordered,
  recorded: billingWords.recorded,
  quantity: phrases.billed,
  price: billingWords.unitPrice,
  vat: billingWords.vat,
  amount: billingWords.net,
};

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
              <For each={Object.entries(heads)}>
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
                        <Item
                          billable={props.billable}
                          line={line()}
                          isOpen={isOpen()}
                          isEdited={editedKeys().has(key)}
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
