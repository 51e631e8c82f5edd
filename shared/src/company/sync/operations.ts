import { DISCARD } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { byTheServer, defineOperation } from '../../base/define-operation';
import { notify } from '../notifications/notify';

/** Changes nothing. Its effect lies in its `resolves`, which settles the operation that it names. */
export const discardOperation = defineOperation({
  type: DISCARD,
  label: { de: 'Änderung verworfen', en: 'Change discarded' },
  right: 'authenticated',
  onStale: 'append',
  subject: null,
  payload: v.object({}),
  apply: () => Promise.resolve(),
});

/** Its notification names the user in place of an operation. */
export const noteQuotaReached = defineOperation({
  type: 'operation.noteQuota',
  label: { de: 'Kontingent ausgeschöpft', en: 'Quota used up' },
  ...byTheServer,
  subject: null,
  payload: v.object({}),
  apply: (tx, _, context) => notify(tx, context, 'sync.manage', 'needsAttention', context.actor.id),
});
