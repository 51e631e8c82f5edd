import {
  DeviceState,
  LoggedOperation,
  MissingRecord,
  OperationDetail,
  Overview,
  RestoreState,
} from '@kladde/shared/company/console/answers';
import { Decision } from '@kladde/shared/company/console/decision';
import { confirmNextNumber } from '@kladde/shared/company/numbers/after-restore';
import { rangeId } from '@kladde/shared/company/numbers/numbers';
import { confirmCheck } from '@kladde/shared/company/restore/checks';
import { notFound } from '@kladde/sync-protocol/refusal';
import { Acknowledgement } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { ListQuery } from '../api/pagination';
import { ById, listRoute, withView } from '../api/resource';
import { defineRoute } from '../api/route';
import { Settling, settleWaitingChange } from '../restore/journals/waiting-changes';
import { retryWaitingReplays } from '../restore/replays/retry-replays';
import { listMissingRecords, readRestoreState } from '../restore/restore-state';
import { revokeDevice } from '../sync/devices';
import { describe } from './describe';
import { listDevices } from './devices';
import { countOpen, LogQuery, pageOfLog } from './log';
import { readableTypes } from './readable';
import { rescueRoutes } from './rescue-routes';
import { readOperation, settleOperation } from './settle';

const right = 'sync.manage';

export const consoleRoutes = [
  defineRoute({
    right,
    method: 'GET',
    path: '/admin/sync',
    summary: 'Count the open operations, and read what a restore has left to do',
    response: Overview,
    handler: (call) =>
      withView(call, async (view) => ({
        openOperations: await countOpen(view.trx),
        restore: await readRestoreState(view),
      })),
  }),
  listRoute({
    right,
    path: '/admin/sync/devices',
    summary: 'List the devices, with their state',
    query: ListQuery,
    item: DeviceState,
    page: ({ trx }, query, services) => listDevices(services, trx, query),
  }),
  defineRoute({
    right,
    method: 'POST',
    path: '/admin/sync/devices/:id/revoke',
    summary: 'End every sign-in on a device, which gives up its data when it next calls',
    params: ById,
    response: Acknowledgement,
    async handler({ services, caller, params }) {
      if (!(await revokeDevice(services, caller.tenantId, params.id))) throw notFound();
      return { received: true } as const;
    },
  }),
  listRoute({
    right,
    path: '/admin/sync/operations',
    summary: "List the operations, newest first. With `root`, it is one order's timeline",
    query: LogQuery,
    item: LoggedOperation,
    async page(view, query) {
      const searched = readableTypes(view.caller);
      const { items, nextCursor } = await pageOfLog(view, { ...query, searched });
      return { items: await describe(view, items), nextCursor };
    },
  }),
  defineRoute({
    right,
    method: 'GET',
    path: '/admin/sync/operations/:id',
    summary: "Read an operation, with its record's present values",
    params: ById,
    response: OperationDetail,
    handler: (call) => withView(call, (view) => readOperation(view, call.params.id)),
  }),
  defineRoute({
    right,
    method: 'POST',
    path: '/admin/sync/operations/:id/settle',
    summary: 'Settle an open operation. An attempt that is refused leaves no trace',
    params: ById,
    body: Decision,
    response: OperationDetail,
    async handler(call) {
      await settleOperation(call.services, call.caller, call.params.id, call.body);
      return withView(call, (view) => readOperation(view, call.params.id));
    },
  }),
  ...rescueRoutes,
  listRoute({
    right,
    path: '/admin/sync/restore/records',
    summary: 'List the records that devices reported after a restore, and that are still missing',
    query: ListQuery,
    item: MissingRecord,
    page: listMissingRecords,
  }),
  defineRoute({
    right,
    method: 'POST',
    path: '/admin/sync/restore/invoice-number',
    summary: 'Confirm the next invoice number after a restore, which unlocks the range',
    body: v.pick(confirmNextNumber.payload, ['next']),
    response: RestoreState,
    async handler(call) {
      await call.services.runner.run(call.caller, confirmNextNumber, {
        ...call.body,
        id: rangeId('invoice'),
      });
      return withView(call, readRestoreState);
    },
  }),
  defineRoute({
    right,
    method: 'POST',
    path: '/admin/sync/restore/checks',
    summary: 'Confirm one step of the review after a restore',
    body: confirmCheck.payload,
    response: RestoreState,
    async handler(call) {
      await call.services.runner.run(call.caller, confirmCheck, call.body);
      return withView(call, readRestoreState);
    },
  }),
  defineRoute({
    right,
    method: 'POST',
    path: '/admin/sync/restore/changes',
    summary: 'Bring a waiting change back with the order and customer that it lacks, or discard it',
    body: Settling,
    response: RestoreState,
    async handler(call) {
      await settleWaitingChange(call.services, call.caller, call.body);
      await retryWaitingReplays(call.services, call.caller.tenantId);
      return withView(call, readRestoreState);
    },
  }),
];
