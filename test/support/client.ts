import { randomUUID } from 'node:crypto';
import { PROTOCOL } from '@kladde/sync-protocol/wire';
import * as assert from 'uvu/assert';
import { departureOf } from './contract';

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  /** Parsed for JSON, a string for text, and a Buffer for anything else. */
  readonly body: ReturnType<typeof JSON.parse>;
}

type HeaderValues = Record<string, string>;

interface FileToUpload {
  readonly bytes: Uint8Array;
  readonly clientId?: string;
  readonly kind?: string;
  readonly name?: string;
  readonly type?: string;
}

/** What is left out of the envelope is filled in. */
type OperationToSync = { readonly opType: string; readonly payload: unknown } & Record<string, unknown>;

/** Paths are below `/api/v1`, such as `/customers`. */
export interface ApiClient {
  readonly id: string;
  readonly email: string;
  readonly password: string;
  readonly deviceId: string;
  /** The value of the `Cookie` header. */
  readonly cookie: string;
  get(path: string, headers?: HeaderValues): Promise<Answer>;
  post(path: string, body?: unknown, headers?: HeaderValues): Promise<Answer>;
  patch(path: string, body?: unknown, headers?: HeaderValues): Promise<Answer>;
  delete(path: string, body?: unknown, headers?: HeaderValues): Promise<Answer>;
  upload(file: FileToUpload, headers?: HeaderValues): Promise<Answer>;
  sync(operations: readonly OperationToSync[], batch?: Record<string, unknown>): Promise<Answer>;
}

function contentOf(type: string, bytes: Buffer): Answer['body'] {
  if (type.includes('json') && bytes.length > 0) return JSON.parse(bytes.toString());
  return type.startsWith('text/') ? bytes.toString() : bytes;
}

/** A string, bytes or a form is sent as it is, and anything else as JSON. An answer has to fit the OpenAPI document. */
export async function send(
  method: string,
  url: string,
  body?: unknown,
  headers: HeaderValues = {},
): Promise<Answer> {
  const isForm = body instanceof FormData;
  const isRaw = isForm || typeof body === 'string' || body instanceof Uint8Array;
  const response = await fetch(url, {
    method,
    headers: { ...(body !== undefined && !isForm && { 'content-type': 'application/json' }), ...headers },
    body: isRaw ? (body as BodyInit) : JSON.stringify(body),
  });
  const type = response.headers.get('content-type') ?? '';
  const bytes = Buffer.from(await response.arrayBuffer());
  const answer = { status: response.status, headers: response.headers, body: contentOf(type, bytes) };
  const departure = departureOf(method, url, answer);
  if (departure) throw new Error(departure);
  return answer;
}

/** The body of an answer that has to be a success. */
export async function bodyOf(request: Promise<Answer>): Promise<Answer['body']> {
  const { status, body } = await request;
  assert.ok(status < 300, `${status} ${JSON.stringify(body)}`);
  return body;
}

/** The code of a refusal, or else the status. */
export function outcome({ status, body }: Answer): string | number {
  return body.error?.code ?? status;
}

export function idsOf(list: Answer): string[] {
  return list.body.items.map(({ id }: { id: string }) => id);
}

export function cookieOf(answer: Answer): string {
  return answer.headers.get('set-cookie')?.split(';')[0] ?? '';
}

/** Goes on with a sign-in at another address, such as a server that was started again. */
export function clientAt(
  url: string,
  {
    id,
    email,
    password,
    cookie,
    deviceId,
  }: Pick<ApiClient, 'id' | 'email' | 'password' | 'cookie' | 'deviceId'>,
): ApiClient {
  const call = (method: string, path: string, body?: unknown, headers?: HeaderValues): Promise<Answer> =>
    send(method, `${url}/api/v1${path}`, body, { cookie, ...headers });
  return {
    id,
    email,
    password,
    cookie,
    deviceId,
    get: (path, headers) => call('GET', path, undefined, headers),
    post: (path, body, headers) => call('POST', path, body, headers),
    patch: (path, body, headers) => call('PATCH', path, body, headers),
    delete: (path, body, headers) => call('DELETE', path, body, headers),
    upload({ bytes, clientId = randomUUID(), kind = 'photo', name = 'file', type }, headers) {
      const form = new FormData();
      form.set('clientId', clientId);
      form.set('kind', kind);
      form.set('file', new Blob([new Uint8Array(bytes)], { type }), name);
      return call('POST', '/uploads', form, headers);
    },
    sync(operations, batch) {
      const now = new Date().toISOString();
      return call('POST', '/sync', {
        protocol: PROTOCOL,
        deviceId,
        sentAt: now,
        operations: operations.map((operation) => ({
          clientOpId: randomUUID(),
          baseVersion: null,
          occurredAt: now,
          ...operation,
        })),
        ...batch,
      });
    },
  };
}

export async function signIn(url: string, email: string, password: string): Promise<ApiClient> {
  const answer = await send('POST', `${url}/auth/login`, { email, password });
  if (answer.status !== 200) throw new Error(`${email} cannot sign in: ${JSON.stringify(answer.body)}`);
  return clientAt(url, {
    id: answer.body.id,
    email,
    password,
    cookie: cookieOf(answer),
    deviceId: randomUUID(),
  });
}
