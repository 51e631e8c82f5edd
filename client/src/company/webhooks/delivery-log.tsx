import { eventLabel, TEST_EVENT } from '@kladde/shared/company/webhooks/events';
import type { Attempt, Delivery } from '@kladde/shared/company/webhooks/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Badge, type Tone } from '../../ui/feedback/badge';
import { toast } from '../../ui/feedback/toast';
import { ListRow } from '../../ui/lists/list';
import { RuledList } from '../account/ruled-list';
import { OnlineButton } from '../administration/online';
import '../account/account.css';

const outcomes: Record<Attempt['outcome'], Phrase> = {
  accepted: { de: 'Angenommen (HTTP {status})', en: 'Accepted (HTTP {status})' },
  rejected: { de: 'Vom Empfänger abgelehnt (HTTP {status})', en: 'Rejected by the receiver (HTTP {status})' },
  redirected: {
    de: 'Weiterleitung (HTTP {status}). Bitte tragen Sie die endgültige Adresse ein.',
    en: 'Redirect (HTTP {status}). Please enter the final address.',
  },
  timeout: {
    de: 'Der Empfänger hat nicht rechtzeitig geantwortet',
    en: 'The receiver did not answer in time',
  },
  unreachable: { de: 'Der Empfänger ist nicht erreichbar', en: 'The receiver cannot be reached' },
  tls: {
    de: 'Keine sichere Verbindung. Stimmt das Zertifikat?',
    en: 'No secure connection. Is the certificate valid?',
  },
  not_allowed: {
    de: 'Die Adresse ist auf diesem Server nicht freigegeben (WEBHOOK_NETWORKS)',
    en: 'The address is not allowed on this server (WEBHOOK_NETWORKS)',
  },
};

const states: Record<Delivery['status'], { tone: Tone; label: Phrase }> = {
  pending: { tone: 'warning', label: { de: 'Wartet', en: 'Waiting' } },
  delivered: { tone: 'success', label: { de: 'Zugestellt', en: 'Delivered' } },
  failed: { tone: 'danger', label: { de: 'Gescheitert', en: 'Failed' } },
};

const phrases = {
  log: { de: 'Letzte Zustellungen', en: 'Latest deliveries' },
  none: { de: 'Noch keine Zustellungen.', en: 'No deliveries yet.' },
  test: { de: 'Test', en: 'Test' },
  next: { de: 'Nächster Versuch {at}', en: 'Next attempt {at}' },
  resend: { de: 'Erneut senden', en: 'Send again' },
  more: { de: 'Mehr zeigen', en: 'Show more' },
} satisfies Record<string, Phrase>;

const FIRST_SHOWN = 5;

function outcomeOf({ outcome, httpStatus }: Attempt): string {
  return t(outcomes[outcome], { status: httpStatus ?? '' });
}

function lastOutcomeOf({ attempts }: Delivery): string[] {
  return attempts.slice(-1).map(outcomeOf);
}

function tellOutcome(delivery: Delivery): void {
  toast(lastOutcomeOf(delivery).join(), { tone: delivery.status === 'delivered' ? 'success' : 'danger' });
}

function titleOf({ type }: Delivery): string {
  return t(type === TEST_EVENT ? phrases.test : eventLabel(type));
}

export function DeliveryLog(props: {
  path: string;
  deliveries: Delivery[];
  onSent: () => void;
}): JSX.Element {
  const [showsAll, setShowsAll] = createSignal(false);
  const [opened, setOpened] = createSignal<Delivery>();

  async function resend({ id }: Delivery): Promise<void> {
    tellOutcome(await api.post<Delivery>(`${props.path}/${id}/resend`));
    props.onSent();
  }

  return (
    <Show when={props.deliveries.length > 0} fallback={<p class="muted">{t(phrases.none)}</p>}>
      <RuledList label={t(phrases.log)}>
        <For each={showsAll() ? props.deliveries : props.deliveries.slice(0, FIRST_SHOWN)}>
          {(delivery) => (
            <ListRow
              title={titleOf(delivery)}
              detail={[formatDateTime(delivery.createdAt), ...lastOutcomeOf(delivery)].join(' · ')}
              trailing={<Badge tone={states[delivery.status].tone}>{t(states[delivery.status].label)}</Badge>}
              onClick={() => setOpened(delivery)}
            />
          )}
        </For>
      </RuledList>
      <Show when={!showsAll() && props.deliveries.length > FIRST_SHOWN}>
        <OnlineButton variant="ghost" onClick={() => setShowsAll(true)}>
          {t(phrases.more)}
        </OnlineButton>
      </Show>
      <Show when={opened()} keyed>
        {(delivery) => (
          <ConfirmDialog
            open
            onClose={() => setOpened(undefined)}
            title={titleOf(delivery)}
            description={`webhook-id: ${delivery.id}`}
            confirmLabel={t(phrases.resend)}
            onConfirm={() => resend(delivery)}
          >
            <p class="secret">{JSON.stringify(JSON.parse(delivery.body), null, 2)}</p>
            <For each={delivery.attempts}>
              {(attempt) => (
                <p class="small">
                  {formatDateTime(attempt.at)} · {outcomeOf(attempt)}
                </p>
              )}
            </For>
            <Show when={delivery.nextAttemptAt}>
              {(at) => <p class="muted small">{t(phrases.next, { at: formatDateTime(at()) })}</p>}
            </Show>
          </ConfirmDialog>
        )}
      </Show>
    </Show>
  );
}
