import { rowsIn } from '@kladde/server/base/database/rows';
import type { Caller } from '@kladde/server/company/api/caller';
import { statusOf } from '@kladde/server/company/api/errors';
import type { Services } from '@kladde/server/company/services';
import { syncRoutes } from '@kladde/server/company/sync/routes';
import { receiveFile } from '@kladde/shared/company/files/operations';
import type { ApiRequest, HttpAnswer } from '@kladde/sync-protocol/device/transport';
import { Refusal, toWireError } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export function errorAnswer(refusal: Refusal): HttpAnswer {
  const body = overTheWire({ error: toWireError(refusal, 'en') });
  return { status: statusOf[refusal.code], body, retryAfter: null };
}

/** Books a file as the upload route does, without storing or decoding its bytes. */
async function upload(services: Services, caller: Caller, { clientId, kind, name, sha256, size }) {
  const known = await services.database.forTenant(caller.tenantId, (trx) =>
    rowsIn(trx).get('uploads', clientId),
  );
  if (known?.status !== 'present') {
    await services.runner.run(caller, receiveFile, {
      id: clientId,
      kind,
      name,
      sha256,
      size,
      mediaType: 'image/png',
    });
  }
  return { id: clientId, clientId, sha256, size };
}

/** Hands a request to the real route, as JSON, with the caller already signed in. */
export async function answer(services: Services, caller: Caller, request: ApiRequest): Promise<HttpAnswer> {
  const route = syncRoutes.find(({ path }) => path === request.path);
  try {
    const body = route
      ? await route.handler({
          services,
          caller,
          request: { headers: {} },
          query: route.query && parse(route.query, request.query),
          body: route.body && parse(route.body, overTheWire(request.json)),
        })
      : await upload(services, caller, request.upload.file);
    return { status: 200, body: overTheWire(body), retryAfter: null };
  } catch (error) {
    if (error instanceof Refusal) return errorAnswer(error);
    throw error;
  }
}
