import type { Phrase } from '@kladde/sync-protocol/phrase';
import BellIcon from 'lucide-solid/icons/bell';
import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import type { ShellName } from '../../ui/layout/shell-name';
import { NotificationList } from './notification-list';
import type { Wordings } from './wording';
import './bell.css';

const MAX_COUNTED = 99;

const phrases = {
  title: { de: 'Benachrichtigungen', en: 'Notifications' },
  ringing: { de: 'Benachrichtigungen, {count} ungelesen', en: 'Notifications, {count} unread' },
} satisfies Record<string, Phrase>;

export function Bell(props: { shell: ShellName; wordings: Wordings }): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal(false);
  const close = (): unknown => setOpen(false);
  const own = createMemo(() => store.list('notifications', 'userId', store.me().id));
  const unread = createMemo(() => own().filter(({ readAt }) => readAt === null).length);
  return (
    <>
      <Button
        variant="ghost"
        icon={BellIcon}
        data-square
        title={t(phrases.title)}
        aria-label={unread() > 0 ? t(phrases.ringing, { count: String(unread()) }) : t(phrases.title)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Show when={unread() > 0}>
          <span class="bell-count" data-count={unread() > MAX_COUNTED ? `${MAX_COUNTED}+` : unread()} />
        </Show>
      </Button>
      <Dialog title={t(phrases.title)} open={open()} onClose={close}>
        <NotificationList {...props} notifications={own()} onFollow={close} />
      </Dialog>
    </>
  );
}
