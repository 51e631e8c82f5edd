import { domain } from '@kladde/shared/base/area';
import { accessActionLabel } from '@kladde/shared/company/audit/access-actions';
import type { LoggedOperation } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Badge, type Tone } from '../../ui/feedback/badge';
import { createAddressState } from '../../ui/layout/address-state';
import { Cluster } from '../../ui/layout/layout';
import { ListRow } from '../../ui/lists/list';
import { asText, changeInWords } from '../sync/change-words';
import './console.css';

export const statuses: Record<LoggedOperation['status'], { label: Phrase; tone: Tone }> = {
  applied: { label: { de: 'Übernommen', en: 'Applied' }, tone: 'success' },
  merged: { label: { de: 'Zusammengeführt', en: 'Merged' }, tone: 'success' },
  conflict: { label: { de: 'Konflikt', en: 'Conflict' }, tone: 'danger' },
  rejected: { label: { de: 'Abgelehnt', en: 'Rejected' }, tone: 'danger' },
  waiting: { label: { de: 'Wartet', en: 'Waiting' }, tone: 'warning' },
  failed: { label: { de: 'Fehlgeschlagen', en: 'Failed' }, tone: 'danger' },
};

const phrases = {
  late: { de: 'Verspätet', en: 'Late' },
  settled: { de: 'Entschieden', en: 'Settled' },
  replaced: { de: 'Ersetzt', en: 'Replaced' },
} satisfies Record<string, Phrase>;

export function typeLabel(opType: string): string {
  const label = domain.operations.get(opType)?.label ?? accessActionLabel(opType);
  return label ? t(label) : opType;
}

export function authorOf({ userName }: LoggedOperation): string {
  return userName ?? 'Kladde';
}

export function StatusBadges(props: { operation: LoggedOperation }): JSX.Element {
  const isOver = (): boolean => props.operation.error !== null && !props.operation.open;
  const status = (): { label: Phrase; tone: Tone } => statuses[props.operation.status];
  return (
    <Cluster gap={1}>
      <Badge tone={isOver() ? 'neutral' : status().tone}>{t(status().label)}</Badge>
      <Show when={props.operation.late}>
        <Badge tone="warning">{t(phrases.late)}</Badge>
      </Show>
      <Show when={isOver()}>
        <Badge tone="accent">{t(props.operation.settlement ? phrases.settled : phrases.replaced)}</Badge>
      </Show>
    </Cluster>
  );
}

export function OperationRow(props: { operation: LoggedOperation }): JSX.Element {
  const store = useStore();
  const [, open] = createAddressState('operation', 'push');
  const isInternal = (): boolean => domain.operations.get(props.operation.opType)?.reach === 'internal';
  const content = (): string =>
    asText(
      changeInWords(store, props.operation).filter(({ text }) => text !== props.operation.about),
      ' · ',
    );
  return (
    <ListRow
      title={[typeLabel(props.operation.opType), props.operation.about].filter(Boolean).join(' · ')}
      detail={!isInternal() && <div class="console-excerpt">{content()}</div>}
      onClick={() => open(props.operation.id)}
    >
      <div class="console-outcome small">
        <StatusBadges operation={props.operation} />
        <span class="muted">
          {authorOf(props.operation)} · {formatDateTime(props.operation.receivedAt)}
        </span>
        <Show when={props.operation.open}>
          <span>{props.operation.error?.message}</span>
        </Show>
      </div>
    </ListRow>
  );
}
