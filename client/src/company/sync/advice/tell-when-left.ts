import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { t } from '../../../base/language/locale';
import { statusText } from '../status/shown-status';
import { onlyWhileOpen } from './phrases';

const TAG = 'kladde-waiting';

/** Safari has notifications only in an installed app. */
export function notificationPermission(): NotificationPermission {
  return 'Notification' in window && 'serviceWorker' in navigator ? Notification.permission : 'denied';
}

async function notify(title: string): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  await registration.showNotification(title, { tag: TAG, body: t(onlyWhileOpen), icon: '/icon-192.png' });
}

async function withdrawNotification(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications({ tag: TAG })) shown.close();
}

/**
 * Says that changes are waiting, in each way that a browser may have: a question before the tab closes, the tab's
 * title, a number on the app's icon and a notification.
 */
export function tellWhenLeft(count: Accessor<number>): void {
  const [isLeft, setLeft] = createSignal(document.hidden);
  const over = new AbortController();
  onCleanup(() => over.abort());
  document.addEventListener('visibilitychange', () => setLeft(document.hidden), { signal: over.signal });
  window.addEventListener('beforeunload', (event) => count() > 0 && event.preventDefault(), {
    signal: over.signal,
  });

  createEffect(() => {
    if ('setAppBadge' in navigator) navigator.setAppBadge(count()).catch(console.info);
  });
  createEffect(() => {
    const mayNotify = notificationPermission() === 'granted';
    if (count() === 0 && mayNotify) withdrawNotification().catch(console.warn);
    if (count() === 0 || !isLeft()) return;
    const waiting = statusText({ state: 'waiting', count: count() });
    if (mayNotify) notify(waiting).catch(console.warn);
    document.title = `${waiting} · ${document.title}`;
    onCleanup(() => {
      document.title = document.title.replace(`${waiting} · `, '');
    });
  });
}
