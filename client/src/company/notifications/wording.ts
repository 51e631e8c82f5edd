import type { Notification, NotificationKind } from '@kladde/shared/company/notifications/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { ShellName } from '../../app/shell/navigation';
import { t } from '../../base/language/locale';
import type { Store } from '../../store/store';
import { kinds } from '../search/kinds';

type About = 'order' | 'customer' | 'import' | 'change' | 'backup';

const wording: Record<NotificationKind, Phrase & { readonly about: About }> = {
  orderAssigned: {
    about: 'order',
    de: 'Ein Auftrag wurde Ihnen zugewiesen',
    en: 'An order was assigned to you',
  },
  orderMoved: { about: 'order', de: 'Ein Termin hat sich geändert', en: 'An appointment has changed' },
  reportSigned: { about: 'order', de: 'Ein Bericht wurde unterschrieben', en: 'A report was signed' },
  milestoneReached: { about: 'order', de: 'Ein Meilenstein ist erreicht', en: 'A milestone was reached' },
  lateWork: { about: 'order', de: 'Arbeit wurde nachgereicht', en: 'Work was handed in late' },
  unconfirmedOrder: {
    about: 'order',
    de: 'Ein Auftrag wartet auf Bestätigung',
    en: 'An order waits to be confirmed',
  },
  importReady: {
    about: 'import',
    de: 'Ein Import ist bereit zur Prüfung',
    en: 'An import is ready for review',
  },
  importFailed: {
    about: 'import',
    de: 'Ein Import ließ sich nicht lesen',
    en: 'An import could not be read',
  },
  needsAttention: {
    about: 'change',
    de: 'Eine Änderung muss geklärt werden',
    en: 'A change needs attention',
  },
  backupFailed: {
    about: 'backup',
    de: 'Die Datensicherung ist fehlgeschlagen',
    en: 'The backup has failed',
  },
  provisionalCustomer: {
    about: 'customer',
    de: 'Ein vorläufiger Kunde wurde angelegt',
    en: 'A provisional customer was added',
  },
};

const notHere: Phrase = {
  de: 'Der Eintrag ist nicht auf diesem Gerät.',
  en: 'The record is not on this device.',
};

const quotaUsedUp: Phrase = { de: 'Ein Kontingent ist ausgeschöpft', en: 'A quota is used up' };

const unknownKind: Phrase = {
  de: 'Aktualisieren Sie Kladde, um diese Benachrichtigung zu lesen',
  en: 'Update Kladde to read this notification',
};

export interface Told {
  readonly title: string;
  readonly subject?: string;
  readonly href?: string;
}

function aboutOrder(store: Store, id: string, shell: ShellName): Omit<Told, 'title'> {
  const order = store.get('workOrders', id);
  if (!order) {
    return { subject: t(notHere), href: store.may('orders.readAll') ? `/orders/${id}/archived` : undefined };
  }
  const subject = [order.title, store.get('customers', order.customerId)?.name].filter(Boolean).join(' · ');
  return { subject, href: kinds.workOrder.paths[shell] + id };
}

export function tell(store: Store, { kind, recordId }: Notification, shell: ShellName): Told {
  // The server may be newer than the app on this device.
  if (!Object.hasOwn(wording, kind)) return { title: t(unknownKind) };
  const title = t(wording[kind]);
  switch (wording[kind].about) {
    case 'order':
      return { title, ...aboutOrder(store, recordId, shell) };
    case 'customer': {
      const customer = store.get('customers', recordId);
      return { title, subject: customer?.name ?? t(notHere), href: customer && `/customers/${recordId}` };
    }
    case 'import':
      return { title, href: `/imports/${recordId}` };
    case 'backup':
      return { title, href: '/admin/backups' };
    case 'change': {
      const user = store.get('users', recordId);
      if (user) return { title: t(quotaUsedUp), subject: user.name, href: '/admin/sync?tab=quotas' };
      return { title, href: `/admin/sync?operation=${recordId}` };
    }
  }
}
