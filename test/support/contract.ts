import { routes } from '@kladde/server/app/areas';
import { readSettings } from '@kladde/server/base/settings';
import { API_PREFIX } from '@kladde/server/company/api/route';
import { openApiDocument } from '@kladde/server/company/openapi/document';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Answer } from './client';

/** The document lets later releases add fields. Here, a field that it does not name is a departure. */
function closed(key: string, value) {
  const isOpen = value?.type === 'object' && value.properties && value.additionalProperties === undefined;
  return isOpen && key !== 'example' ? { ...value, additionalProperties: false } : value;
}

/** Checks values against the schemas of an OpenAPI document. Gives the faults, or undefined if there is none. */
export function schemaChecker(document): (schema: object, value: unknown) => string | undefined {
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    allErrors: true,
    code: { optimize: false },
  });
  addFormats(ajv).addFormat('decimal', true);
  ajv.addSchema({ components: { schemas: document.components.schemas } }, 'document');
  const compiled = new Map();
  return (schema, value) => {
    if (!compiled.has(schema)) {
      compiled.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"document#/'))));
    }
    const validate = compiled.get(schema);
    if (validate(value)) return undefined;
    const faults = validate.errors.slice(0, 5);
    return faults
      .map(({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`)
      .join('; ');
  };
}

function readContract() {
  const document = JSON.parse(JSON.stringify(openApiDocument(routes, readSettings({}))), closed);
  // As for the router, a fixed word wins over a parameter.
  const paths = Object.keys(document.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]*')}$`) }));
  return { document, paths, faultsIn: schemaChecker(document) };
}

let contract: ReturnType<typeof readContract> | undefined;

/** How an answer departs from the OpenAPI document. Undefined if it does not, or if the route is not the API's. */
export function departureOf(
  method: string,
  url: string,
  { status, headers, body }: Answer,
): string | undefined {
  const { pathname } = new URL(url);
  if (!pathname.startsWith(API_PREFIX)) return undefined;
  contract ??= readContract();
  const { document, paths, faultsIn } = contract;
  const verb = method.toLowerCase();
  const found = paths.find(({ path, pattern }) => pattern.test(pathname) && document.paths[path][verb]);
  if (!found) return undefined;

  const departure = (how: string): string =>
    `${method} ${found.path} ${status} departs from the OpenAPI document: ${how}`;
  const listed = document.paths[found.path][verb].responses[status];
  if (!listed) return departure('the status is not listed');
  const { content, headers: promised = {} } = listed.$ref ? document.components.responses[status] : listed;
  const lacking = Object.keys(promised).find((name) => !headers.has(name));
  if (lacking) return departure(`it lacks ${lacking}`);
  if (!content || content['*/*']) return undefined;
  const type = headers.get('content-type')?.split(';')[0] ?? '';
  if (!content[type]) return departure(`the type ${type} is not listed`);
  const faults = type === 'application/json' ? faultsIn(content[type].schema, body) : undefined;
  return faults && departure(faults);
}
