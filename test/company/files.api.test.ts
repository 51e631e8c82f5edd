import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import { unreadFailures } from '../support/job-failures';
import { apply, change, note, op, push } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let ours: Business;
let theirs: Business;
let jpeg: Buffer;

const noise = (width = 300, height = 200) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
const documentAt = (id, query = '') => `/field/documents/${id}${query}`;

async function orderFor(...people) {
  const customer = await ours.office.post('/customers', { name: 'Familie Roth' });
  const assigneeIds = people.map(({ id }) => id);
  return (await ours.office.post('/work-orders', { customerId: customer.body.id, title: 'Bad', assigneeIds }))
    .body.id;
}

async function attach(client, workOrderId, clientId) {
  const { body } = await client.sync([
    { opType: 'photo.attach', payload: { id: randomUUID(), workOrderId, clientId } },
  ]);
  return body.results[0].status;
}

const photoStatus = async (orderId) =>
  (await ours.office.get(`/work-orders/${orderId}`)).body.photos[0].status;

const wave = (size = 984) => Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVEfmt '), randomBytes(size)]);
const voiceNoteAt = async (id) => (await ours.office.get(`/voice-notes/${id}`)).body;

/** Stands in for a transcription service, which answers each request with the next of `replies`. */
const speech = { replies: [] as (() => Promise<[number, string]>)[], heard: [] as Request[] };
const speechServer = createServer(async (request, response) => {
  const headers = request.headers as Record<string, string>;
  const body = new Uint8Array(await buffer(request));
  speech.heard.push(new Request(`http://127.0.0.1${request.url}`, { method: 'POST', headers, body }));
  const [status, text] = (await speech.replies.shift()?.()) ?? [400, '{}'];
  response.writeHead(status).end(text);
});
const says = (text) => async (): Promise<[number, string]> => [200, JSON.stringify({ text })];

async function attachVoice(workOrderId, clientId) {
  const id = randomUUID();
  await apply(ours.tech, op('voiceNote.attach', { id, workOrderId, clientId }));
  return id;
}

test.before(async () => {
  await once(speechServer.listen(0, '127.0.0.1'), 'listening');
  server = await startServer();
  ours = await createBusiness(server);
  theirs = await createBusiness(server);
  jpeg = await noise().jpeg().toBuffer();
});
test.after(async () => {
  await server.stop();
  speechServer.close().closeAllConnections();
});

test('an upload has one effect however often it is sent, and its id never takes other bytes', async () => {
  const clientId = randomUUID();
  const answers = await Promise.all([1, 2, 3].map(() => ours.tech.upload({ clientId, bytes: jpeg })));
  answers.push(await ours.tech.upload({ clientId, bytes: jpeg }));
  assert.equal(answers.map(({ status }) => status).sort(), [200, 200, 200, 201]);
  const sha256 = createHash('sha256').update(jpeg).digest('hex');
  for (const { body } of answers) assert.equal(body, { id: clientId, clientId, sha256, size: jpeg.length });

  const other = await noise().png().toBuffer();
  assert.is((await ours.tech.upload({ clientId, bytes: other })).status, 409);
  assert.is((await ours.tech.upload({ clientId, bytes: Buffer.from('no photo') })).status, 409);
  assert.is((await theirs.tech.upload({ clientId, bytes: other })).status, 201);
  assert.ok(jpeg.equals((await ours.tech.get(documentAt(clientId))).body));
});

test('the file may come before the fields, and a broken form is invalid', async () => {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(jpeg)]), 'zuerst.jpg');
  form.set('kind', 'photo');
  assert.is((await ours.tech.post('/uploads', form)).body.error.details[0].path, 'clientId');
  form.set('clientId', randomUUID());
  assert.is((await ours.tech.post('/uploads', form)).status, 201);
  form.append('file', new Blob(['zweite']), 'zweite.jpg');
  assert.is((await ours.tech.post('/uploads', form)).status, 422);
  form.delete('file');
  assert.is((await ours.tech.post('/uploads', form)).body.error.details[0].path, 'file');

  const cut = '--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nabc';
  for (const type of ['multipart/form-data; boundary=x', 'multipart/form-data']) {
    assert.is((await ours.tech.post('/uploads', cut, { 'content-type': type })).status, 422);
  }
});

test('the content decides what a file is, and a damaged picture is refused', async () => {
  for (const format of ['jpeg', 'png', 'webp', 'gif', 'avif'] as const) {
    const bytes = await noise(96, 64).toFormat(format).toBuffer();
    const { body } = await ours.tech.upload({ bytes, name: 'x.html', type: 'text/html' });
    assert.is((await ours.tech.get(documentAt(body.id))).headers.get('content-type'), `image/${format}`);
    const cut = await ours.tech.upload({ bytes: bytes.subarray(0, Math.floor(bytes.length * 0.9)) });
    assert.match(cut.body.error?.message ?? `${format} was accepted`, 'damaged');
  }

  const huge = await noise(8, 8).png().toBuffer();
  huge.writeUInt32BE(11_000, 16);
  huge.writeUInt32BE(11_000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  const refused = [
    ['photo', huge, '120 megapixels'],
    ['photo', svg, 'not a photo'],
    ['document', Buffer.alloc(0), 'empty'],
    ['signature', jpeg, 'PNG'],
    ['voice', jpeg, 'audio'],
    ['film', jpeg, 'kind'],
  ] as const;
  for (const [kind, bytes, cause] of refused) {
    const { status, body } = await ours.tech.upload({ kind, bytes, type: 'image/jpeg' });
    assert.is(status, 422);
    assert.match(body.error.message, cause);
  }
});

test('a HEIC photo gets JPEG variants', async () => {
  const bytes = await readFile(new URL('../fixtures/gradient.heic', import.meta.url));
  const { body } = await ours.tech.upload({ bytes });
  const { format, width, height } = await sharp(
    (await ours.tech.get(documentAt(body.id, '?variant=thumb'))).body,
  ).metadata();
  assert.equal([format, width, height], ['jpeg', 400, 300]);
  assert.is((await ours.tech.upload({ bytes: bytes.subarray(0, -200) })).status, 422);
});

test('a refusal shows on the waiting photo, and a good file can still follow', async () => {
  const [orderId, clientId] = [await orderFor(ours.tech, ours.tech2), randomUUID()];
  await attach(ours.tech, orderId, clientId);
  assert.is((await ours.tech2.upload({ clientId, bytes: jpeg })).status, 409);
  assert.is((await ours.tech2.upload({ clientId, bytes: Buffer.from('no photo') })).status, 422);
  assert.is((await ours.tech.upload({ clientId, kind: 'document', bytes: jpeg })).status, 409);
  assert.is(await photoStatus(orderId), 'pending');
  assert.is((await ours.tech.get(documentAt(clientId))).status, 404);

  assert.is((await ours.tech.upload({ clientId, bytes: Buffer.alloc(MAX_FILE_BYTES + 1) })).status, 413);
  assert.is(await photoStatus(orderId), 'refused');
  assert.is((await ours.tech.upload({ clientId, bytes: jpeg })).status, 201);
  assert.is(await photoStatus(orderId), 'present');
});

test('a refused upload leaves no bytes behind, and takes none that another file has', async () => {
  const { files } = server.services;
  const isStored = async (bytes) =>
    (await files.size(ours.tenantId, createHash('sha256').update(bytes).digest('hex'))) !== undefined;
  const upload = async (sender, bytes, clientId?) =>
    (await sender.upload({ clientId, bytes, kind: 'document' })).status;
  const [reserved, contested] = [randomUUID(), randomUUID()];
  const [stray, shared, ...rivals] = [1, 2, 3, 4, 5].map(() => Buffer.from(randomUUID()));
  await attach(ours.tech, await orderFor(ours.tech), reserved);
  assert.equal([await upload(ours.tech2, stray, reserved), await isStored(stray)], [409, false]);

  const both = [upload(ours.tech2, shared, reserved), upload(ours.tech, shared)];
  assert.equal([...(await Promise.all(both)), await isStored(shared)], [409, 201, true]);

  const statuses = await Promise.all(rivals.map((bytes) => upload(ours.tech, bytes, contested)));
  assert.equal([...statuses].sort(), [201, 409, 409]);
  assert.equal(
    await Promise.all(rivals.map(isStored)),
    statuses.map((status) => status === 201),
  );
});

test('a repeat puts back content that the storage has lost', async () => {
  const file = { clientId: randomUUID(), kind: 'document', bytes: Buffer.from(randomUUID()) };
  await server.services.files.remove(ours.tenantId, (await ours.tech.upload(file)).body.sha256);
  assert.is((await ours.tech.upload(file)).status, 200);
  assert.equal((await ours.tech.get(documentAt(file.clientId))).body, file.bytes);
});

test('a file of exactly the limit is accepted, and no scratch file stays behind', async () => {
  const { body } = await ours.tech.upload({ kind: 'document', bytes: Buffer.alloc(MAX_FILE_BYTES) });
  assert.is(body.size, MAX_FILE_BYTES);
  await server.services.jobs.idle();
  assert.equal(await readdir(join(server.services.settings.dataDir, 'scratch')), []);
});

test('a file is read by its sender until it is attached, and then by whoever sees the order', async () => {
  const { id } = (await ours.tech.upload({ bytes: jpeg })).body;
  const readers = [ours.tech, ours.office, ours.tech2, theirs.admin];
  const statuses = (query = '') =>
    Promise.all(readers.map(async (client) => (await client.get(documentAt(id, query))).status));
  assert.equal(await statuses(), [200, 404, 404, 404]);

  const orderId = await orderFor(ours.tech);
  assert.is(await attach(ours.tech, orderId, id), 'applied');
  assert.is(await attach(ours.tech2, await orderFor(ours.tech2), id), 'rejected');
  assert.is(await attach(ours.tech2, orderId, randomUUID()), 'rejected');
  assert.is(await attach(theirs.admin, orderId, id), 'rejected');
  assert.equal(await statuses(), [200, 200, 404, 404]);
  assert.equal(await statuses('?variant=preview'), [200, 200, 404, 404]);

  await ours.office.patch(`/work-orders/${orderId}`, { baseVersion: 1, assigneeIds: [ours.tech2.id] });
  assert.equal(await statuses(), [404, 200, 200, 404]);
});

test('a page that was uploaded is only ever downloaded, under a harmless name', async () => {
  const bytes = Buffer.from('<script>alert(1)</script>'.repeat(100));
  const { id } = (
    await ours.tech.upload({ kind: 'document', bytes, name: 'Maß;\u202e€.html', type: 'text/html' })
  ).body;
  const { headers, body } = await ours.tech.get(documentAt(id));
  assert.ok(bytes.equals(body));
  assert.is(headers.get('content-type'), 'application/octet-stream');
  assert.is(
    headers.get('content-disposition'),
    `attachment; filename="Ma___.html"; filename*=UTF-8''Ma%C3%9F%3B%E2%82%AC.html`,
  );
  assert.is(headers.get('x-content-type-options'), 'nosniff');
  assert.match(headers.get('content-security-policy') ?? '', 'sandbox');
  assert.is((await ours.tech.get(documentAt(id, '?variant=thumb'))).status, 422);
});

test('an SVG is only ever downloaded, whatever it is called', async () => {
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
  for (const text of [drawing, `<?xml version="1.0"?>${drawing}`]) {
    const file = { bytes: Buffer.from(text), name: 'plan.svg', type: 'image/svg+xml' };
    const { id } = (await ours.tech.upload({ ...file, kind: 'document' })).body;
    const { headers } = await ours.tech.get(documentAt(id));
    assert.match(headers.get('content-disposition') ?? '', /^attachment/);
    assert.match(headers.get('content-security-policy') ?? '', /^sandbox;/);
    for (const kind of ['photo', 'signature', 'voice']) {
      assert.is((await ours.tech.upload({ ...file, kind })).status, 422);
    }
  }
});

test('a file comes back as it is, even if it is compressed or begins as if it were', async () => {
  const text = 'Reading of the meter\n'.repeat(100);
  for (const bytes of [
    gzipSync(text),
    deflateSync(text),
    Buffer.from(`80 ${text}`),
    Buffer.from(`HK ${text}`),
  ]) {
    const { id } = (await ours.office.upload({ bytes, kind: 'document' })).body;
    const { body } = await ours.office.get(documentAt(id), { 'accept-encoding': 'gzip, br' });
    assert.ok(bytes.equals(body), bytes.toString('hex', 0, 2));
  }
});

test('a recording is delivered in ranges, and not again to a browser that has it', async () => {
  const bytes = Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVEfmt '), randomBytes(4984)]);
  const path = documentAt((await ours.tech.upload({ kind: 'voice', bytes })).body.id);
  const part = await ours.tech.get(path, { range: 'bytes=10-2009' });
  assert.equal([part.status, part.headers.get('content-range')], [206, 'bytes 10-2009/5000']);
  assert.ok(bytes.subarray(10, 2010).equals(part.body));
  assert.is(part.headers.get('content-type'), 'audio/wav');
  assert.match(part.headers.get('cache-control') ?? '', 'private');
  assert.ok(bytes.subarray(-5).equals((await ours.tech.get(path, { range: 'bytes=-5' })).body));
  assert.is((await ours.tech.get(path, { range: 'bytes=5000-' })).status, 416);
  const known = { 'if-none-match': part.headers.get('etag') ?? '' };
  assert.is((await ours.tech.get(path, known)).status, 304);
  assert.is((await ours.tech2.get(path, known)).status, 404);
});

test('variants are upright and bare for all eight orientations, and the job makes them unasked', async () => {
  // Where a camera stores the corner that is top left once the picture stands upright.
  const corners = [
    'northwest',
    'northeast',
    'southeast',
    'southwest',
    'northwest',
    'southwest',
    'southeast',
    'northeast',
  ];
  const mark = { create: { width: 200, height: 200, channels: 3, background: 'black' } } as const;
  for (const [index, gravity] of corners.entries()) {
    const [width, height] = index < 4 ? [2000, 1000] : [1000, 2000];
    const bytes = await sharp({ create: { width, height, channels: 3, background: 'white' } })
      .composite([{ input: mark, gravity }])
      .withMetadata({ orientation: index + 1 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 18/1 0/1' } })
      .jpeg()
      .toBuffer();
    const { id, sha256 } = (await ours.tech.upload({ bytes })).body;
    await server.services.jobs.idle();
    for (const [variant, edge] of [
      ['thumb', 400],
      ['preview', 1600],
    ] as const) {
      assert.ok(await server.services.files.size(ours.tenantId, `${sha256}.${variant}`));
      const picture = sharp((await ours.tech.get(documentAt(id, `?variant=${variant}`))).body);
      const { exif, width, height } = await picture.metadata();
      assert.equal([exif, width, height], [undefined, edge, edge / 2]);
      const [red] = await picture.extract({ left: 5, top: 5, width: 1, height: 1 }).raw().toBuffer();
      assert.ok(Number(red) < 50, `orientation ${index + 1}`);
    }
  }
});

test('a colleague may caption a photo, and only its author or the office removes it', async () => {
  const [workOrderId, id, clientId] = [await orderFor(ours.tech, ours.tech2), randomUUID(), randomUUID()];
  const photos = async () => (await ours.office.get(`/work-orders/${workOrderId}`)).body.photos;
  await apply(ours.tech, op('photo.attach', { id, workOrderId, clientId }));
  await apply(ours.tech2, change('photo', id, { caption: [null, 'Leak'] }));
  await apply(ours.tech, change('photo', id, { phase: [null, 'before'] }));
  const [late] = await push(ours.tech, change('photo', id, { caption: [null, 'Drip'] }));
  const [foreign] = await push(ours.tech2, change('photo', id, { removed: [false, true] }));
  assert.equal([late.status, foreign.error.code], ['conflict', 'forbidden']);

  await apply(ours.office, change('photo', id, { removed: [false, true] }));
  assert.equal(await photos(), []);
  await apply(ours.tech, change('photo', id, { removed: [true, false] }));
  const [{ caption, phase, authorId }] = await photos();
  assert.equal([caption, phase, authorId], ['Leak', 'before', ours.tech.id]);
});

test('a note is changed and removed by its author alone', async () => {
  const workOrderId = await orderFor(ours.tech);
  const texts = async () =>
    (await ours.office.get(`/work-orders/${workOrderId}`)).body.notes.map(({ text }) => text);
  const added = note(workOrderId, 'Vlave');
  const edit = () => change('note', added.payload.id, { text: ['Vlave', 'Valve'] });
  await apply(ours.tech, added);
  assert.is((await push(ours.office, edit()))[0].error.code, 'forbidden');
  assert.is((await push(ours.tech2, edit()))[0].error.code, 'not_found');
  await apply(ours.tech, edit());
  assert.equal(await texts(), ['Valve']);
  await apply(ours.tech, change('note', added.payload.id, { removed: [false, true] }));
  assert.equal(await texts(), []);
});

test('with no processor a voice note is disabled, and is listed for those who see its order', async () => {
  const workOrderId = await orderFor(ours.tech);
  const id = await attachVoice(
    workOrderId,
    (await ours.tech.upload({ kind: 'voice', bytes: wave() })).body.id,
  );
  const { voiceNotes } = (await ours.tech.get(`/work-orders/${workOrderId}`)).body;
  assert.equal(
    voiceNotes.map((voice) => [voice.id, voice.status]),
    [[id, 'disabled']],
  );
  const listed = async (client) => (await client.get(`/voice-notes?workOrderId=${workOrderId}`)).body.items;
  assert.equal(await Promise.all([ours.office, ours.tech2, theirs.admin].map(listed)), [voiceNotes, [], []]);
});

test('a recording is transcribed once, whether it or its operation comes first, and after a passing fault', async () => {
  Object.assign(server.services.settings, {
    transcriptionUrl: `http://127.0.0.1:${(speechServer.address() as AddressInfo).port}/v1/audio/transcriptions`,
    transcriptionApiKey: 'test-key',
  });
  const [workOrderId, clientId, bytes] = [await orderFor(ours.tech), randomUUID(), wave()];
  speech.replies.push(async () => [503, 'busy'], says(' Pump\0 replaced. '), says('Second'));
  const first = await attachVoice(workOrderId, clientId);
  assert.is((await voiceNoteAt(first)).status, 'pending');
  await server.services.jobs.idle();
  await ours.tech.upload({ kind: 'voice', clientId, bytes });
  await server.services.jobs.idle();
  const second = await attachVoice(
    workOrderId,
    (await ours.tech.upload({ kind: 'voice', bytes: wave() })).body.id,
  );
  await server.services.jobs.idle();
  assert.equal(
    (await Promise.all([first, second].map(voiceNoteAt))).map(({ status, transcript }) => [
      status,
      transcript,
    ]),
    [
      ['done', 'Pump replaced.'],
      ['done', 'Second'],
    ],
  );
  assert.is(speech.heard.length, 3);
  const [request] = speech.heard as [Request];
  const form = await request.formData();
  const file = form.get('file') as File;
  assert.equal(
    [request.headers.get('authorization'), form.get('model'), file.name],
    ['Bearer test-key', 'whisper-1', 'voice.wav'],
  );
  assert.ok(bytes.equals(Buffer.from(await file.arrayBuffer())));
});

test('a failed transcript can be asked for again, and a slow processor holds up no other job', async () => {
  const [workOrderId, refusedId] = [await orderFor(ours.tech), randomUUID()];
  speech.replies.push(async () => [200, '<html>Sign in</html>']);
  const id = await attachVoice(
    workOrderId,
    (await ours.tech.upload({ kind: 'voice', bytes: wave() })).body.id,
  );
  const refused = await attachVoice(workOrderId, refusedId);
  await ours.tech.upload({ kind: 'voice', clientId: refusedId, bytes: jpeg });
  await server.services.jobs.idle();
  assert.equal([(await voiceNoteAt(id)).status, (await voiceNoteAt(refused)).status], ['failed', 'failed']);
  assert.equal(await unreadFailures(server, ours.admin), ['A voice note was not transcribed']);

  speech.replies.push(async () => {
    const { sha256 } = (await ours.tech.upload({ bytes: await noise().jpeg().toBuffer() })).body;
    while (!(await server.services.files.size(ours.tenantId, `${sha256}.preview`))) await sleep(20);
    return says('After the photo')();
  });
  assert.is((await ours.tech2.post(`/voice-notes/${id}/transcribe`, {})).status, 404);
  assert.is((await ours.tech.post(`/voice-notes/${id}/transcribe`, {})).body.status, 'pending');
  await server.services.jobs.idle();
  assert.is((await voiceNoteAt(id)).transcript, 'After the photo');
  assert.equal(await unreadFailures(server, ours.admin), []);
});

test.run();
