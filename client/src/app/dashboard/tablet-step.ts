import type { FirstStep } from '../../company/page-parts';
import type { Store } from '../../store/store';

/** A timer that was ever started shows that the app is used on site, if only by the owner. */
export function hasWorkOnSite(store: Store): boolean {
  return store.hasAny('sessions');
}

function worksOnSite(store: Store, userId: string): boolean {
  const role = store.get('roles', store.get('users', userId)?.roleId);
  return role !== undefined && !role.rights.includes('orders.readAll');
}

export const tabletStep: FirstStep = {
  position: 40,
  title: { de: 'Kladde aufs Tablet bringen', en: 'Put Kladde on a tablet' },
  advice: { de: 'QR-Code scannen, installieren, anmelden.', en: 'Scan the QR code, install, sign in.' },
  right: 'sync.manage',
  isDone: (store, devices) =>
    hasWorkOnSite(store) || devices.some(({ userId }) => worksOnSite(store, userId)),
};
