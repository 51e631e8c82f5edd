import { entryOf } from '@kladde/sync-protocol/maps';
import { API_PREFIX, type TaggedRoute } from '../api/route';
import { SESSION_COOKIE } from '../sign-in/cookies';
import { componentsOf } from './components';
import { conventions, type DocumentSettings } from './conventions';
import { errorAnswers, errorSchema } from './error-answers';
import { templateOf } from './names';
import { operationOf } from './operation';
import { describedRights } from './rights';
import { syncOperations, syncSchemas } from './sync-operations';

const securitySchemes = {
  session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE, description: 'Set by `POST /auth/login`.' },
  token: { type: 'http', scheme: 'bearer', description: 'A personal API token.' },
};

/** Follows from the routes and operations themselves, so it cannot miss one. It holds no business's data. */
export function openApiDocument(
  routes: readonly TaggedRoute[],
  settings: DocumentSettings,
): Record<string, unknown> {
  const components = componentsOf(routes);
  const paths = new Map<string, Record<string, object>>();
  for (const route of routes) {
    const methods = entryOf(paths, API_PREFIX + templateOf(route.path), () => ({}));
    methods[route.method.toLowerCase()] = operationOf(route, components);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Kladde',
      version: '1',
      description: conventions(settings),
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: settings.baseUrl ?? '/' }],
    security: Object.keys(securitySchemes).map((name) => ({ [name]: [] })),
    tags: [...new Set(routes.map(({ tag }) => tag))].map((name) => ({ name })),
    paths: Object.fromEntries(paths),
    'x-rights': describedRights(),
    'x-sync-operations': syncOperations(),
    components: {
      securitySchemes,
      schemas: { Error: errorSchema, ...components.schemas, ...syncSchemas() },
      responses: errorAnswers,
    },
  };
}
