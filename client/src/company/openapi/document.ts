/** As much of OpenAPI as the reference page shows. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly format?: string;
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly discriminator?: object;
  readonly readOnly?: boolean;
}

interface Media {
  readonly schema?: Schema;
  readonly example?: unknown;
}

type Content = Readonly<Record<string, Media>>;

interface Described {
  readonly summary: string;
  readonly 'x-right': string;
  readonly 'x-module'?: string;
}

interface RouteObject extends Described {
  readonly operationId: string;
  readonly tags: readonly string[];
  readonly security?: readonly object[];
  readonly parameters: readonly { name: string; required: boolean; description?: string; schema: Schema }[];
  readonly requestBody?: { readonly content: Content };
  readonly responses: Readonly<Record<string, { readonly content?: Content }>>;
}

interface SyncOperationObject extends Described {
  readonly rule: string;
  readonly offline: boolean;
  readonly payload: Schema;
  readonly example: unknown;
}

export interface ApiDocument {
  readonly info: { readonly description: string };
  readonly tags: readonly { readonly name: string }[];
  readonly paths: Readonly<Record<string, Readonly<Record<string, RouteObject>>>>;
  readonly 'x-sync-operations': Readonly<Record<string, SyncOperationObject>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

export interface Part extends Media {
  readonly kind: 'parameters' | 'request' | 'payload' | 'answer';
  /** Such as the status and the media type. */
  readonly note?: string;
}

/** A route or a sync operation. */
export interface Entry {
  readonly id: string;
  readonly chapter: string;
  /** A route's method, or an operation's rule. */
  readonly verb: string;
  readonly address: string;
  readonly summary: string;
  readonly right: string;
  readonly module: string | undefined;
  readonly limit: 'signInOnly' | 'onlineOnly' | undefined;
  readonly parts: readonly Part[];
}

export const SYNC_CHAPTER = 'Sync operations';

function partsOf({ parameters, requestBody, responses }: RouteObject): Part[] {
  const [status, answer] = Object.entries(responses)[0] ?? [];
  const withContent = (kind: Part['kind'], content: Content = {}, lead?: string): Part[] =>
    Object.entries(content).map(([type, media]) => ({
      kind,
      note: lead ? `${lead} · ${type}` : type,
      ...media,
    }));
  const schema = {
    properties: Object.fromEntries(
      parameters.map(({ name, description, schema }) => [name, { description, ...schema }]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  return [
    ...(parameters.length > 0 ? [{ kind: 'parameters', schema } as const] : []),
    ...withContent('request', requestBody?.content),
    ...withContent('answer', answer?.content, status),
  ];
}

export function entriesOf(document: ApiDocument): Entry[] {
  const facts = (of: Described) => ({ summary: of.summary, right: of['x-right'], module: of['x-module'] });
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, route]): Entry => ({
        ...facts(route),
        id: route.operationId,
        chapter: route.tags[0] ?? '',
        verb: method.toUpperCase(),
        address: path.replace('/api/v1', ''),
        limit: route.security && 'signInOnly',
        parts: partsOf(route),
      }),
    ),
  );
  const operations = Object.entries(document['x-sync-operations']).map(
    ([type, operation]): Entry => ({
      ...facts(operation),
      id: type,
      chapter: SYNC_CHAPTER,
      verb: operation.rule,
      address: type,
      limit: operation.offline ? undefined : 'onlineOnly',
      parts: [{ kind: 'payload', schema: operation.payload, example: operation.example }],
    }),
  );
  return [...routes, ...operations];
}

export function matches({ verb, address, summary, right }: Entry, search: string): boolean {
  const text = `${verb} ${address} ${summary} ${right}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
