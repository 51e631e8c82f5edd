import { dayOf } from '@kladde/shared/base/language/zoned';
import { readAllNotifications, readNotification } from '@kladde/shared/company/notifications/operations';
import type { Notification } from '@kladde/shared/company/notifications/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import BellOff from 'lucide-solid/icons/bell-off';
import Check from 'lucide-solid/icons/check';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { formatTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { formatNearDay } from '../../base/language/near-day';
import { timeZone } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { EmptyState } from '../../ui/feedback/empty-state';
import { attempt } from '../../ui/feedback/toast';
import type { ShellName } from '../../ui/layout/shell-name';
import { textOf, type Wordings } from './wording';
import '../../ui/lists/list.css';

const PAGE_SIZE = 30;

const phrases = {
  unread: { de: 'Ungelesen', en: 'Unread' },
  markOne: { de: 'Als gelesen markieren', en: 'Mark as read' },
  markAll: { de: 'Alle als gelesen markieren', en: 'Mark all as read' },
  more: { de: 'Ältere zeigen', en: 'Show older ones' },
  none: { de: 'Keine Benachrichtigungen', en: 'No notifications' },
  whatComes: {
    de: 'Hier erfahren Sie, wenn sich an Ihren Aufträgen etwas tut.',
    en: 'This is where you hear of what happens to your orders.',
  },
} satisfies Record<string, Phrase>;

interface ListProps {
  wordings: Wordings;
  shell: ShellName;
  onFollow: () => void;
}

/** The button that was pressed is about to go, and the focus would go with it. */
function keepFocusNear(button: HTMLElement): void {
  (button.closest('li')?.querySelector('a') ?? button.closest<HTMLElement>('.dialog'))?.focus();
}

function Row(props: ListProps & { notification: Notification }): JSX.Element {
  const store = useStore();
  const text = createMemo(() => textOf(store, props.notification, props.wordings, props.shell));
  const isUnread = (): boolean => props.notification.readAt === null;
  const byline = (): string => {
    const { actorId, createdAt } = props.notification;
    const when = `${formatNearDay(dayOf(createdAt, timeZone()))}, ${formatTime(createdAt)}`;
    return [store.get('users', actorId)?.name, when].filter(Boolean).join(' · ');
  };
  function markRead(): void {
    if (isUnread())
      void attempt(() => store.dispatch(readNotification, { notificationId: props.notification.id }));
  }
  return (
    <li class="list-row" data-unread={isUnread() || undefined}>
      <div class="list-row-text">
        <Show when={isUnread()}>
          <span class="visually-hidden">{t(phrases.unread)}</span>
        </Show>
        <Show when={text().href} fallback={<div class="list-row-title">{text().title}</div>}>
          <a
            class="list-row-title list-row-target"
            href={text().href}
            onClick={() => {
              markRead();
              props.onFollow();
            }}
          >
            {text().title}
          </a>
        </Show>
        <div>{text().subject}</div>
        <div class="muted small">{byline()}</div>
      </div>
      <Show when={isUnread()}>
        <IconButton
          icon={Check}
          label={t(phrases.markOne)}
          onClick={(event) => {
            keepFocusNear(event.currentTarget);
            markRead();
          }}
        />
      </Show>
    </li>
  );
}

export function NotificationList(props: ListProps & { notifications: readonly Notification[] }): JSX.Element {
  const store = useStore();
  const [limit, setLimit] = createSignal(PAGE_SIZE);
  const newestFirst = createMemo(() =>
    props.notifications.toSorted(
      (a, b) => b.createdAt.localeCompare(a.createdAt) || a.id.localeCompare(b.id),
    ),
  );
  // By id, so that a row which is marked stays the same element.
  const ids = (): string[] =>
    newestFirst()
      .slice(0, limit())
      .map(({ id }) => id);
  return (
    <Show
      when={props.notifications.length > 0}
      fallback={
        <EmptyState compact icon={BellOff} title={t(phrases.none)}>
          {t(phrases.whatComes)}
        </EmptyState>
      }
    >
      <Show when={props.notifications.some(({ readAt }) => readAt === null)}>
        <Button
          onClick={(event) => {
            keepFocusNear(event.currentTarget);
            void attempt(() => store.dispatch(readAllNotifications, { until: newestFirst()[0]?.createdAt }));
          }}
        >
          {t(phrases.markAll)}
        </Button>
      </Show>
      <ul class="list notifications">
        <For each={ids()}>
          {(id) => (
            <Show when={store.get('notifications', id)}>
              {(notification) => <Row {...props} notification={notification()} />}
            </Show>
          )}
        </For>
      </ul>
      <Show when={props.notifications.length > limit()}>
        <Button variant="ghost" onClick={() => setLimit(limit() + PAGE_SIZE)}>
          {t(phrases.more)}
        </Button>
      </Show>
    </Show>
  );
}
