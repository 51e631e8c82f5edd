import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { apiBreaks } from './api-breaks';
import type { Json } from './release';

const json = (schema: object) => ({ content: { 'application/json': { schema } } });
const object = (properties: object, required: string[] = []) => ({ type: 'object', properties, required });
const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const operation = (type: string) => ({
  allOf: [
    named('Envelope'),
    object({ opType: { const: type }, payload: object({ id: { type: 'string' } }) }),
  ],
});

function example(): Json {
  const body = object({
    text: { type: 'string', maxLength: 100 },
    count: { type: 'integer', default: 1 },
    kind: { enum: ['work', 'travel'], type: 'string' },
    until: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    operations: { type: 'array', items: { oneOf: [operation('note.add'), operation('note.update')] } },
  });
  const note = object(
    {
      id: { type: 'string', format: 'uuid' },
      status: { enum: ['open', 'done'], type: 'string' },
      replies: { type: 'array', items: named('Note') },
    },
    ['id'],
  );
  const route = {
    operationId: 'postNotes',
    parameters: [{ name: 'limit', in: 'query', required: false, schema: { type: 'integer' } }],
    requestBody: json(body),
    responses: { 201: { headers: { Location: {} }, ...json(named('Note')) } },
  };
  const schemas = { Note: note, Envelope: object({ at: { type: 'string' } }) };
  return { paths: { '/notes': { post: route } }, components: { schemas } };
}

function breaksAfter(change: (parts: Json) => unknown): string[] {
  const today = example();
  const route = today.paths['/notes'].post;
  const body = route.requestBody.content['application/json'].schema;
  const { Note: note, Envelope: envelope } = today.components.schemas;
  const types = body.properties.operations.items.oneOf;
  change({ today, route, body, sent: body.properties, note, read: note.properties, envelope, types });
  return apiBreaks(example(), today).map((found) => found.replace('POST /notes ', ''));
}

const { assign } = Object;
const breaks: Record<string, (parts: Json) => unknown> = {
  'is removed': ({ today }) => delete today.paths['/notes'],
  'has another operationId': ({ route }) => assign(route, { operationId: 'addNote' }),
  'query.limit is removed': ({ route }) => route.parameters.pop(),
  'query.limit is newly required': ({ route }) => assign(route.parameters[0], { required: true }),
  'body is newly required': ({ route }) => assign(route.requestBody, { required: true }),
  'body is no longer application/json': ({ route }) => assign(route.requestBody, { content: {} }),
  'body is narrowed by additionalProperties': ({ body }) => assign(body, { additionalProperties: false }),
  'body.text is removed': ({ sent }) => delete sent.text,
  'body.text is newly required': ({ body }) => body.required.push('text'),
  'body.text is no longer string': ({ sent }) => assign(sent.text, { type: 'number' }),
  'body.text is narrowed by maxLength': ({ sent }) => assign(sent.text, { maxLength: 99 }),
  'body.text is narrowed by pattern': ({ sent }) => assign(sent.text, { pattern: '^a' }),
  'body.text is narrowed by enum': ({ sent }) => assign(sent.text, { enum: ['a'] }),
  'body.count is narrowed by minimum': ({ sent }) => assign(sent.count, { minimum: 0 }),
  'body.count has another default': ({ sent }) => assign(sent.count, { default: 2 }),
  'body.kind has lost the value travel': ({ sent }) => sent.kind.enum.pop(),
  'body.until is no longer null': ({ sent }) => sent.until.anyOf.pop(),
  'body.operations[] is no longer opType=note.update': ({ types }) => types.pop(),
  'body.operations[](opType=note.add).payload.id is newly required': ({ types }) =>
    types[0].allOf[1].properties.payload.required.push('id'),
  'body.operations[](opType=note.add).at is removed': ({ envelope }) => delete envelope.properties.at,
  'answer 201 is removed': ({ route }) => assign(route, { responses: { 200: route.responses[201] } }),
  'answer 201 has lost the header Location': ({ route }) => delete route.responses[201].headers,
  'answer 201.status is removed': ({ read }) => delete read.status,
  'answer 201.status has lost the value done': ({ read }) => read.status.enum.pop(),
  'answer 201.id may now be absent': ({ note }) => note.required.pop(),
  'answer 201.id may now be null': ({ read }) => assign(read.id, { type: ['string', 'null'] }),
  'answer 201.id is no longer string': ({ read }) => assign(read.id, { type: 'integer' }),
  'answer 201.id has another format': ({ read }) => delete read.id.format,
};

for (const [expected, change] of Object.entries(breaks)) {
  test(`a break is found: ${expected}`, () => assert.is(breaksAfter(change)[0], expected));
}

test('what is added or widened is no break', () => {
  const found = breaksAfter(({ today, route, sent, note, read, types }) => {
    today.paths['/photos'] = { post: route };
    route.parameters.push({ name: 'q', in: 'query', schema: { type: 'string' } });
    assign(sent, { title: { type: 'string' }, text: { type: ['string', 'null'], maxLength: 200 } });
    sent.count.type = 'number';
    sent.kind.enum.push('pause');
    types.unshift(operation('note.remove'));
    read.title = { type: 'string' };
    read.status.enum.push('late');
    note.required.push('status', 'title');
  });
  assert.equal(found, []);
});

test.run();
