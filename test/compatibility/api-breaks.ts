import type { Json } from './release';
import { resolved, schemaComparer } from './schema-breaks';

type Comparer = ReturnType<typeof schemaComparer>;

function contentBreaks(compare: Comparer, name: string, was: Json, is: Json): string[] {
  return Object.entries<Json>(was?.content ?? {}).flatMap(([type, { schema = {} }]) => {
    const successor = is?.content?.[type];
    if (!successor) return [`${name} is no longer ${type}`];
    return compare(schema, successor.schema ?? {}).map((found) => name + found);
  });
}

/** As the fields of one object, so that the rules for schemas hold for them too. */
function parametersOf({ parameters = [] }: Json): Json {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((one: Json) => [`${one.in}.${one.name}`, one.schema])),
    required: parameters.filter((one: Json) => one.required).map((one: Json) => `${one.in}.${one.name}`),
  };
}

/** What in today's OpenAPI document would break a program that was written against the released one. */
export function apiBreaks(released: Json, today: Json): string[] {
  const [input, output] = [
    schemaComparer(released, today, 'input'),
    schemaComparer(released, today, 'output'),
  ];

  function answerBreaks(status: string, was: Json, is: Json): string[] {
    if (!is) return Number(status) < 400 ? [`answer ${status} is removed`] : [];
    const lost = Object.keys(was.headers ?? {}).filter((header) => !is.headers?.[header]);
    return [
      ...lost.map((header) => `answer ${status} has lost the header ${header}`),
      ...contentBreaks(output, `answer ${status}`, was, is),
    ];
  }

  function routeBreaks(was: Json, is: Json): string[] {
    if (!is) return ['is removed'];
    return [
      ...['operationId', 'x-right'].filter((key) => was[key] !== is[key]).map((key) => `has another ${key}`),
      ...input(parametersOf(was), parametersOf(is)).map((found) => found.slice(1)),
      ...(is.requestBody?.required && !was.requestBody?.required ? ['body is newly required'] : []),
      ...contentBreaks(input, 'body', was.requestBody, is.requestBody),
      ...Object.keys(was.responses).flatMap((status) =>
        answerBreaks(
          status,
          resolved(released, was.responses[status]),
          resolved(today, is.responses[status]),
        ),
      ),
    ];
  }

  return Object.entries<Json>(released.paths).flatMap(([path, methods]) =>
    Object.keys(methods).flatMap((method) =>
      routeBreaks(methods[method], today.paths[path]?.[method]).map(
        (found) => `${method.toUpperCase()} ${path} ${found}`,
      ),
    ),
  );
}
