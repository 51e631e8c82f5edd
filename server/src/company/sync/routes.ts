import { jsonBytes } from '@kladde/sync-protocol/device/push';
import {
  Acknowledgement,
  CLOCK_TOLERANCE_MS,
  DeviceReport,
  FirstPage,
  MissingAnswer,
  MissingRequest,
  Page,
  PullRequest,
  PushAnswer,
  PushRequest,
  RecoveryReport,
} from '@kladde/sync-protocol/wire';
import { MAX_REPORT_BYTES } from '../../base/sizes';
import { defineRoute, EVENT_STREAM } from '../api/route';
import { spendQuota } from '../quotas/spend';
import { watchingForRestore } from '../restore/epochs';
import { findMissing, takeRecoveryReport } from '../restore/lost-records';
import { readPage } from './bundle';
import { clockOffsetOf, noteContact } from './devices';
import { pokeStream } from './event-stream';
import { readFirstPage } from './first-page';
import { headOf } from './history';
import { takeBatch } from './push';
import { scopeOf } from './scope';

const forDevices = { right: 'authenticated', bucket: 'apiField', syncsDevice: true } as const;

export const syncRoutes = [
  defineRoute({
    ...forDevices,
    method: 'POST',
    path: '/sync',
    summary: 'Apply queued operations, each under its own right',
    body: PushRequest,
    response: PushAnswer,
    async handler(call) {
      const { services, caller, body } = call;
      const clockOffsetMs = clockOffsetOf(services, body.sentAt);
      await noteContact(call, body.deviceId, { clockOffsetMs });
      const batch = { ...body, clockSuspect: Math.abs(clockOffsetMs) > CLOCK_TOLERANCE_MS };
      const { results, history } = await watchingForRestore(services, caller.tenantId, () =>
        takeBatch(services, caller, batch),
      );
      return { epoch: history.epoch, head: headOf(history), results };
    },
  }),
  defineRoute({
    ...forDevices,
    method: 'GET',
    path: '/field/bundle',
    summary: "Read a page of the changes to the caller's working set",
    query: PullRequest,
    response: Page,
    async handler(call) {
      const { services, caller, query } = call;
      const page = await watchingForRestore(services, caller.tenantId, () =>
        readPage(services, caller, query),
      );
      if (query.deviceId) await noteContact(call, query.deviceId, page.more ? {} : { pulledSeq: page.seq });
      return page;
    },
  }),
  defineRoute({
    ...forDevices,
    method: 'GET',
    path: '/field/first-page',
    summary: 'Read the newest orders and what they name, to show while a first sync runs',
    response: FirstPage,
    handler: ({ services: { database, clock }, caller }) =>
      database.forTenant(
        caller.tenantId,
        async (trx) => readFirstPage(trx, await scopeOf(trx, caller, clock.now())),
        {
          snapshot: true,
        },
      ),
  }),
  defineRoute({
    ...forDevices,
    method: 'GET',
    path: '/sync/events',
    summary: 'Hear a `poke` event whenever there may be something to pull',
    response: EVENT_STREAM,
    async handler({ services, caller, reply }) {
      // Asks nginx to pass each event on at once.
      reply.header('x-accel-buffering', 'no');
      return pokeStream(services.pokes, caller.tenantId);
    },
  }),
  defineRoute({
    ...forDevices,
    method: 'POST',
    path: '/sync/missing',
    summary: 'Ask which of these records and files the server does not hold',
    body: MissingRequest,
    response: MissingAnswer,
    handler: ({ services, caller, body }) =>
      watchingForRestore(services, caller.tenantId, () => findMissing(services, caller, body)),
  }),
  defineRoute({
    ...forDevices,
    method: 'POST',
    path: '/sync/recovery',
    summary: 'Report the records that a device holds and a restored server lacks',
    body: RecoveryReport,
    // A large invoice is one entry of the journal, which a device cannot split.
    bodyLimit: MAX_REPORT_BYTES,
    response: Acknowledgement,
    async handler({ services, caller, body }) {
      await spendQuota(services, caller, 'dailyData', jsonBytes(body));
      await takeRecoveryReport(services, caller, body);
      return { received: true } as const;
    },
  }),
  defineRoute({
    ...forDevices,
    method: 'POST',
    path: '/sync/device',
    summary: "Report a device's state for the admin console",
    body: DeviceReport,
    response: Acknowledgement,
    async handler(call) {
      const { deviceId, sentAt, ...state } = call.body;
      await noteContact(call, deviceId, { ...state, clockOffsetMs: clockOffsetOf(call.services, sentAt) });
      return { received: true } as const;
    },
  }),
];
