import { DISCARD } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { byTheServer, defineOperation } from '../../base/define-operation';
import { notify } from '../notifications/notify';

/** Changes no record. The envelope's `resolves` names the refused operation that this one settles. */
export const discardOperation = defineOperation({
  type: DISCARD,
  label: { de: 'Änderung verworfen', en: 'Change discarded' },
  right: 'authenticated',
  onStale: 'append',
  subject: null,
  payload: v.object({}),
  apply: () => Promise.resolve(),
});

/** The notification's `recordId` is the user, since there is no stored operation to name. */
export const noteQuotaReached = defineOperation({
  type: 'operation.noteQuota',
  label: { de: 'Kontingent ausgeschöpft', en: 'Quota used up' },
  ...byTheServer,
  subject: null,
  payload: v.object({}),
  apply: (tx, _, context) => notify(tx, context, 'sync.manage', 'needsAttention', context.actor.id),
});
