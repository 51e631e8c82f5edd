import type { Billable } from '@kladde/shared/billing/content/from-records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { type Store, useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { AnswerButton } from '../sheet/answer-button';
import { cellLabels } from './line-cell';
import { type TypedCell, typedCellsOf } from './typed-cells';

const phrases = {
  unsent: { de: 'Ihre Änderungen werden noch übertragen …', en: 'Your changes are still being sent …' },
  held: {
    de: '„{line}“, {field}: Ihre Eingabe „{value}“ ist nicht gespeichert. Bitte berichtigen oder verwerfen Sie sie.',
    en: '“{line}”, {field}: your entry “{value}” is not saved. Please correct or discard it.',
  },
  discard: { de: 'Eingabe verwerfen', en: 'Discard the entry' },
} satisfies Record<string, Phrase>;

function cellsIn(store: Store, billable: Billable, state: TypedCell['state']): TypedCell[] {
  const keys = new Set(billable.share.lines.map(({ key }) => key));
  return typedCellsOf(store, billable)
    .all()
    .filter((cell) => cell.state === state && keys.has(cell.seen.line.key));
}

function isSending(store: Store, billable: Billable): boolean {
  const { record, rows } = billable;
  return (
    cellsIn(store, billable, 'saving').length > 0 ||
    store.isPending('billingRecords', record.id) ||
    store.isPending('workOrders', rows.order.id ?? '') ||
    store.isPending('customers', (rows.payer ?? rows.customer).id) ||
    rows.lines.some(({ id }) => store.isPending('billingLines', id))
  );
}

/** The server issues the invoice from its own data, so every edit on the sheet must have reached it. */
export function hasUnsavedEdits(store: Store, billable: Billable): boolean {
  return isSending(store, billable) || cellsIn(store, billable, 'held').length > 0;
}

export function HeldCells(props: { billables: readonly Billable[] }): JSX.Element {
  const store = useStore();
  function discard({ seen, field }: TypedCell): void {
    const billable = props.billables.find(({ record }) => record.id === seen.billingRecordId);
    if (billable) typedCellsOf(store, billable).set(seen.line, field, undefined);
  }
  return (
    <For each={props.billables.flatMap((billable) => cellsIn(store, billable, 'held'))}>
      {(cell) => (
        <Banner
          tone="danger"
          actions={<AnswerButton onAnswer={() => discard(cell)}>{t(phrases.discard)}</AnswerButton>}
        >
          {t(phrases.held, {
            line: cell.seen.line.description,
            field: t(cellLabels[cell.field]),
            value: cell.value,
          })}
        </Banner>
      )}
    </For>
  );
}

export function SendingBanner(props: { billables: readonly Billable[] }): JSX.Element {
  const store = useStore();
  return (
    <Show when={props.billables.some((billable) => isSending(store, billable))}>
      <Banner>{t(phrases.unsent)}</Banner>
    </Show>
  );
}
