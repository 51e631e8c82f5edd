import { formatDuration } from '@kladde/shared/base/language/format';
import { plannedTimeOf } from '@kladde/shared/billing/work/planned-hours';
import { durationsOf } from '@kladde/shared/field/time/durations';
import { isNotRemoved } from '@kladde/shared/orders/facts/records';
import { agreedPositions } from '@kladde/shared/orders/positions/agreed';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, Index, type JSX } from 'solid-js';
import { formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { materialPlanOf } from '../../field/materials/plan';
import { type Store, useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import '../tables.css';

const phrases = {
  title: { de: 'Soll und Ist', en: 'Planned and actual' },
  what: { de: 'Zeit und Material', en: 'Time and material' },
  planned: { de: 'Geplant', en: 'Planned' },
  actual: { de: 'Erfasst', en: 'Recorded' },
  difference: { de: 'Abweichung', en: 'Difference' },
  work: { de: 'Arbeitszeit', en: 'Working time' },
  travel: { de: 'Fahrzeit', en: 'Travel time' },
} satisfies Record<string, Phrase>;

interface Row {
  readonly label: string;
  readonly reason?: string | null;
  /** Undefined if nothing was planned. */
  readonly planned?: number;
  readonly actual: number;
  readonly format: (amount: number) => string;
}

/** A quantity has six places at most, so rounding to them takes away what floating point adds. */
function quantityIn(unit: string | null): Row['format'] {
  return (amount) => formatQuantity(String(Number(amount.toFixed(6))), unit);
}

function rowsOf(store: Store, id: string): Row[] {
  const agreed = agreedPositions(
    store.list('positions', 'workOrderId', id),
    store.list('changeOrders', 'workOrderId', id),
  );
  const { work, travel } = durationsOf(
    store.list('timeEntries', 'workOrderId', id),
    new Date().toISOString(),
  );
  const plan = materialPlanOf(store, id);
  const additional = store
    .list('materials', 'workOrderId', id)
    .filter(
      (entry) => isNotRemoved(entry) && !plan.some(({ positionId }) => positionId === entry.positionId),
    );
  return [
    {
      label: t(phrases.work),
      planned: plannedTimeOf(agreed) || undefined,
      actual: work,
      format: formatDuration,
    },
    ...(travel > 0 ? [{ label: t(phrases.travel), actual: travel, format: formatDuration }] : []),
    ...plan.map(({ description, planned, used, unit, reason }) => ({
      label: description,
      reason,
      planned: Number(planned),
      actual: Number(used),
      format: quantityIn(unit),
    })),
    ...additional.map(({ description, quantity, unit }) => ({
      label: description,
      planned: 0,
      actual: Number(quantity),
      format: quantityIn(unit),
    })),
  ];
}

function differenceOf({ planned, actual, format }: Row): string {
  if (planned === undefined || planned === actual) return '–';
  return `${actual > planned ? '+' : '−'}${format(Math.abs(actual - planned))}`;
}

export function PlanCard(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const rows = createMemo(() => rowsOf(store, props.workOrderId));
  return (
    <Card flush title={t(phrases.title)}>
      <table class="billing-plan" aria-label={t(phrases.title)}>
        <thead>
          <tr>
            <Index each={[phrases.what, phrases.planned, phrases.actual, phrases.difference]}>
              {(head) => <th scope="col">{t(head())}</th>}
            </Index>
          </tr>
        </thead>
        <tbody>
          <Index each={rows()}>
            {(row) => (
              <tr>
                <th scope="row">
                  {row().label}
                  <div class="muted small">{row().reason}</div>
                </th>
                <td>{row().planned ? row().format(row().planned ?? 0) : '–'}</td>
                <td>{row().format(row().actual)}</td>
                <td data-over={row().actual > (row().planned ?? Infinity) || undefined}>
                  {differenceOf(row())}
                </td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </Card>
  );
}
