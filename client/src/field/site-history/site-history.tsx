import type { HistoryLine } from '@kladde/shared/field/site-history/lines';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import History from 'lucide-solid/icons/rotate-ccw-clock';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { EmptyState } from '../../ui/feedback/empty-state';
import { attempt } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import type { ShellName } from '../../ui/layout/shell-name';
import { List } from '../../ui/lists/list';
import { entriesOf, historyOf } from './history-lines';
import { HistoryRow } from './history-row';
import '../../customers/customers.css';

const STEP = 20;

const phrases = {
  history: { de: 'Verlauf', en: 'History' },
  none: { de: 'Keine Einträge aus letzter Zeit', en: 'Nothing recent' },
  older: { de: 'Ältere Einträge zeigen', en: 'Show older entries' },
  offline: { de: 'Älteres nur mit Verbindung', en: 'Older entries need a connection' },
  end: { de: 'Ältere Einträge gibt es nicht.', en: 'There are no older entries.' },
} satisfies Record<string, Phrase>;

/** On an order's own page, `exceptOrderId` leaves out what that page shows anyway. */
export function SiteHistory(props: {
  siteId: string;
  shell: ShellName;
  exceptOrderId?: string;
}): JSX.Element {
  const store = useStore();
  const [fetched, setFetched] = createSignal<{ items: HistoryLine[]; nextCursor?: string | null }>({
    items: [],
  });
  const [shown, setShown] = createSignal(STEP);
  const [busy, setBusy] = createSignal(false);
  const lines = createMemo(() =>
    historyOf(store, props.siteId, fetched().items).filter(
      ({ workOrderId }) => workOrderId !== props.exceptOrderId,
    ),
  );
  const hasMoreHere = (): boolean => lines().length > shown();
  const mayGoOn = (): boolean => hasMoreHere() || store.isOnline();

  /** The server's first pages repeat what the device has, so it reads on until it covers all that is shown. */
  async function showOlder(): Promise<void> {
    setShown(shown() + STEP);
    while (store.isOnline() && fetched().nextCursor !== null && fetched().items.length < shown()) {
      const { items, nextCursor: cursor } = fetched();
      const page = await api.get<{ items: HistoryLine[]; nextCursor: string | null }>(
        `/sites/${props.siteId}/history`,
        cursor ? { cursor } : undefined,
      );
      setFetched({ ...page, items: [...items, ...page.items] });
    }
  }

  async function goOn(): Promise<void> {
    setBusy(true);
    await attempt(showOlder);
    setBusy(false);
  }

  return (
    <Card flush icon={History} title={t(phrases.history)}>
      <Show when={lines().length > 0} fallback={<EmptyState compact title={t(phrases.none)} />}>
        <List>
          <Index each={entriesOf(lines().slice(0, shown()))}>
            {(entry) => <HistoryRow lines={entry()} shell={props.shell} />}
          </Index>
        </List>
      </Show>
      <div class="history-more">
        <Show
          when={hasMoreHere() || fetched().nextCursor !== null}
          fallback={<span class="muted small">{t(phrases.end)}</span>}
        >
          <Button
            size={props.shell === 'office' ? 'small' : undefined}
            busy={busy()}
            disabled={!mayGoOn()}
            onClick={goOn}
          >
            {t(mayGoOn() ? phrases.older : phrases.offline)}
          </Button>
        </Show>
      </div>
    </Card>
  );
}
