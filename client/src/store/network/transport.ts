import type { ApiRequest, Transport } from '@kladde/sync-protocol/device/transport';
import { API, type Call, exchange, jsonOf } from './http';

export interface Channel {
  readonly transport: Transport;
  /** Gives up the requests that are under way. They count as unanswered. */
  abortRequests(): void;
  /** Also gives up every later request. */
  close(): void;
}

function partsOf(request: ApiRequest): Pick<Call, 'method' | 'query' | 'body'> {
  if ('query' in request) return { method: 'GET', query: request.query };
  if ('json' in request) return { method: 'POST', body: request.json };
  const { file, content } = request.upload;
  const form = new FormData();
  form.set('clientId', file.clientId);
  form.set('kind', file.kind);
  form.set('file', content, file.name);
  return { method: 'POST', body: form };
}

export function openChannel(userId: string, deviceId: string): Channel {
  let controller = new AbortController();
  return {
    async transport(request) {
      const { signal } = controller;
      if (signal.aborted) return null;
      const reply = await exchange({
        ...partsOf(request),
        url: API + request.path,
        userId,
        deviceId,
        signal,
      });
      if (!reply) return null;
      return {
        status: reply.status,
        body: jsonOf(reply),
        retryAfter: reply.headers.get('retry-after'),
      };
    },
    abortRequests() {
      controller.abort();
      controller = new AbortController();
    },
    close: () => controller.abort(),
  };
}
