import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { createComputed, createEffect, createMemo, on } from 'solid-js';
import { chooseLocale } from '../../base/language/locale';
import { setTimeZone } from '../../base/language/time-zone';
import { refreshMe } from '../../store/account';
import type { Store } from '../../store/store';

/** Language, time zone, rights and modules follow the records that they come from. */
export function followOwnRecords(store: Store): void {
  const user = createMemo(() => store.get('users', store.me().id));
  const role = createMemo(() => store.get('roles', user()?.roleId));
  const company = createMemo(() => store.get('companies', COMPANY_ID));
  createComputed(() => chooseLocale(user()?.locale ?? store.me().locale));
  createComputed(() => setTimeZone((known) => company()?.timeZone ?? known));
  createEffect(on([user, role, company], refreshMe, { defer: true }));
}
