import type { WaitingChange } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, Index, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { api } from '../../../store/network/api';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { attempt } from '../../../ui/feedback/toast';
import { Card } from '../../../ui/layout/card';
import { Cluster, Stack } from '../../../ui/layout/layout';
import { refresh } from '../live';
import { typeLabel } from '../operation-row';

const phrases = {
  title: { de: 'Noch nicht zurück', en: 'Not back yet' },
  about: {
    de: 'Diese Änderungen kommen von selbst zurück, sobald ein Gerät bringt, worauf sie aufbauen. Wenn kein Gerät mehr aussteht, holen Sie sie samt Auftrag und Kunde zurück, wie das Büro sie zuletzt sah.',
    en: 'These changes come back by themselves once a device brings what they build on. If no device is still to return, bring them back with their order and customer as the office last saw them.',
  },
  complete: { de: 'Jetzt zurückholen', en: 'Bring back now' },
  discard: { de: 'Verwerfen', en: 'Discard' },
  question: { de: '„{change}“ verwerfen?', en: 'Discard “{change}”?' },
  consequence: {
    de: 'Die Änderung kommt dann nie mehr zurück. Eine Rechnung, die der Kunde schon hat, fehlt damit in Kladde.',
    en: 'The change then never comes back. An invoice that the customer already has will be missing from Kladde.',
  },
} satisfies Record<string, Phrase>;

function titleOf({ action, number }: WaitingChange): string {
  return [typeLabel(action), number].filter(Boolean).join(' · ');
}

function settle({ id }: WaitingChange, how: 'complete' | 'discard'): Promise<void> {
  return api.post('/admin/sync/restore/changes', { id, how }).then(refresh);
}

export function WaitingChanges(props: { changes: readonly WaitingChange[] }): JSX.Element {
  const [discarding, setDiscarding] = createSignal<WaitingChange>();
  return (
    <Card title={t(phrases.title)}>
      <Stack gap={3}>
        <p class="muted">{t(phrases.about)}</p>
        <Index each={props.changes}>
          {(change) => (
            <Cluster justify="space-between">
              <div>
                <strong>{titleOf(change())}</strong>
                <div class="muted small">{formatDateTime(change().at)}</div>
              </div>
              <Cluster>
                <Button size="small" onClick={() => setDiscarding(change())}>
                  {t(phrases.discard)}
                </Button>
                <Button size="small" onClick={() => attempt(() => settle(change(), 'complete'))}>
                  {t(phrases.complete)}
                </Button>
              </Cluster>
            </Cluster>
          )}
        </Index>
      </Stack>
      <Show when={discarding()} keyed>
        {(change) => (
          <ConfirmDialog
            open
            danger
            title={t(phrases.question, { change: titleOf(change) })}
            description={t(phrases.consequence)}
            confirmLabel={t(phrases.discard)}
            onClose={() => setDiscarding(undefined)}
            onConfirm={() => settle(change, 'discard')}
          />
        )}
      </Show>
    </Card>
  );
}
