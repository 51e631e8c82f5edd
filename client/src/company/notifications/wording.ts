import type { NotificationKind } from '@kladde/shared/base/area';
import type { Notification } from '@kladde/shared/company/notifications/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';
import type { Store } from '../../store/store';
import type { ShellName } from '../../ui/layout/shell-name';

interface NotificationText {
  readonly title: string;
  readonly subject?: string;
  readonly href?: string;
}

/** Names the record that a notification is about, and gives the address of its page. */
export type About = (store: Store, recordId: string, shell: ShellName) => Partial<NotificationText>;

export type Wordings = { readonly [Kind in NotificationKind]?: { title: Phrase; about: About } };

export const notOnDevice: Phrase = {
  de: 'Der Eintrag ist nicht auf diesem Gerät.',
  en: 'The record is not on this device.',
};

const quotaUsedUp: Phrase = { de: 'Ein Kontingent ist ausgeschöpft', en: 'A quota is used up' };

const unknownKind: Phrase = {
  de: 'Aktualisieren Sie Kladde, um diese Benachrichtigung zu lesen',
  en: 'Update Kladde to read this notification',
};

/** The record is an operation that waits in the console, or a user whose quota is used up. */
export const aboutChange: About = (store, recordId) => {
  const user = store.get('users', recordId);
  if (user) return { title: t(quotaUsedUp), subject: user.name, href: '/admin/sync?tab=quotas' };
  return { href: `/admin/sync?operation=${recordId}` };
};

export function textOf(
  store: Store,
  { kind, recordId, failure }: Notification,
  wordings: Wordings,
  shell: ShellName,
): NotificationText {
  if (failure) return { title: t(failure.title), subject: t(failure.cause), href: failure.path };
  // The server may be newer than the app on this device.
  const wording = Object.hasOwn(wordings, kind) && wordings[kind];
  return wording
    ? { title: t(wording.title), ...wording.about(store, recordId, shell) }
    : { title: t(unknownKind) };
}
