import { randomUUID } from 'node:crypto';
import { createPdfRenderer } from '@kladde/server/base/pdf/renderer';
import { overdueReports } from '@kladde/server/field/reports/filing';
import { reportLayout } from '@kladde/server/field/reports/render';
import { tables } from '@kladde/shared/base/area';
import { modules } from '@kladde/shared/base/rights';
import { updateCompany } from '@kladde/shared/company/settings/operations';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { buildSnapshot } from '@kladde/shared/field/reports/snapshot';
import { readerOf } from '@kladde/sync-protocol/transaction';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { HeadlessDevice } from '../support/engine';
import { includes } from '../support/includes';
import { startMailbox } from '../support/mailbox';
import { change, note, op } from '../support/operations';
import { pdfPages, pdfPictures } from '../support/pdf';
import { startServer } from '../support/server';

let server;
let business;
let mailbox;
let daysAhead = 0;

test.before(async () => {
  mailbox = await startMailbox();
  server = await startServer({
    settings: { ...mailbox.settings, logLevel: 'error' },
    clock: { now: () => new Date(Date.now() + daysAhead * 86_400_000) },
  });
  business = await createBusiness(server);
});
test.after(() => Promise.all([server?.stop(), mailbox?.stop()]));

const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: '#47a' } });
const jpeg = (width, height) => plain(width, height).jpeg().toBuffer();
const textOf = (pdf) => pdfPages(pdf).join(' ');

async function newOrder() {
  const { office, tech } = business;
  const customer = (await office.post('/customers', { name: 'Łucja Wiśniewska' })).body;
  const positions = [{ description: 'Valve', quantity: 1, unitPrice: '987.65' }];
  const fields = { customerId: customer.id, title: 'Boiler service', assigneeIds: [tech.id], positions };
  return { customer, order: (await office.post('/work-orders', fields)).body };
}

async function applied(client, ...operations) {
  const { results } = (await client.sync(operations)).body;
  for (const result of results) assert.is(result.status, 'applied', JSON.stringify(result));
  return results;
}

async function signature(client = business.tech) {
  const bytes = await plain(500, 200).png().toBuffer();
  return (await client.upload({ bytes, kind: 'signature' })).body.clientId;
}

async function attachPhoto(order, bytes, clientId = randomUUID()) {
  const payload = { id: randomUUID(), workOrderId: order.id, clientId, caption: 'Burner' };
  await applied(business.tech, { opType: 'photo.attach', payload });
  if (bytes) await business.tech.upload({ bytes, clientId });
  return clientId;
}

async function draft(order) {
  const answer = await business.tech.post(`/work-orders/${order.id}/completion-report`, {
    summary: 'Cleaned.',
  });
  assert.is(answer.status, 201);
  return answer.body;
}

async function sign(report, signerName = 'Ольга Иванова') {
  const body = { signerName, signatureClientId: await signature() };
  const answer = await business.tech.post(`/reports/${report.id}/approve`, body);
  assert.is(answer.status, 200, JSON.stringify(answer.body));
  return answer.body;
}

const pdfOf = (report, client = business.office) => client.get(`/reports/${report.id}/pdf`);

async function setLogo(bytes) {
  const clientId = bytes && (await business.admin.upload({ bytes })).body.clientId;
  assert.is((await business.admin.post(`/companies/${COMPANY_ID}/logo`, { clientId })).status, 200);
}

test('a signed report shows the work and no price, and keeps its bytes when order, customer and logo change', async () => {
  const { office, tech } = business;
  await setLogo(await jpeg(90, 30));
  const { order, customer } = await newOrder();
  const [id, workOrderId] = [randomUUID(), order.id];
  await applied(
    tech,
    {
      opType: 'session.start',
      payload: { id, workOrderId, kind: 'travel' },
      occurredAt: '2025-03-04T07:00:00Z',
    },
    { opType: 'session.switch', payload: { id, kind: 'work' }, occurredAt: '2025-03-04T07:30:00Z' },
    { opType: 'session.stop', payload: { id }, occurredAt: '2025-03-04T09:15:00Z' },
    { opType: 'note.add', payload: { id: randomUUID(), workOrderId, text: '<b>Seal</b> worn' } },
  );
  await attachPhoto(order, await plain(640, 480).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const report = await draft(order);
  includes(textOf((await pdfOf(report)).body), 'DRAFT', 'Cleaned.');

  assert.is((await sign(report)).status, 'approved');
  const first = await pdfOf(report);
  assert.is(first.headers.get('content-type'), 'application/pdf');
  const text = textOf(first.body);
  includes(text, order.number, 'Łucja Wiśniewska', 'Timo Şahin Work 08:30 – 10:15 1:45 h', 'pauses 2:15 h');
  includes(text, '<b>Seal</b> worn', 'Burner', 'Ольга Иванова');
  assert.not.match(text, /DRAFT|987[.,]65/);
  assert.equal(new Set(pdfPictures(first.body)), new Set(['90x30', '480x640', '500x200']));
  await server.services.jobs.idle();
  const record = (await office.get(`/reports/${report.id}`)).body;

  const { version } = (await office.get(`/work-orders/${order.id}`)).body;
  assert.is(
    (await office.patch(`/work-orders/${order.id}`, { baseVersion: version, title: 'Other' })).status,
    200,
  );
  assert.is((await office.patch(`/customers/${customer.id}`, { baseVersion: 1, name: 'Other' })).status, 200);
  await attachPhoto(order, await jpeg(64, 48));
  await setLogo(await jpeg(60, 60));
  await server.services.jobs.idle();
  assert.ok(first.body.equals((await pdfOf(report, tech)).body));
  assert.equal((await office.get(`/reports/${report.id}`)).body, record);
  await setLogo(null);
  const bell = (await office.get('/notifications')).body.items;
  assert.ok(bell.some(({ kind, recordId }) => kind === 'reportSigned' && recordId === order.id));
});

test('an emergency order that was signed offline is filed with its numbers, its deviation, and no other change', async () => {
  const tablet = await (await new HeadlessDevice(business.tech).start()).sync();
  async function signOffline(name) {
    const [customerId, workOrderId, positionId, id] = Array.from({ length: 4 }, () => randomUUID());
    const positions = [
      { id: positionId, kind: 'material', description: 'Copper pipe', quantity: 10, unit: 'm' },
    ];
    await tablet.do('customer.create', { id: customerId, name });
    await tablet.do('workOrder.create', { id: workOrderId, customerId, title: 'Burst pipe', positions });
    const used = { workOrderId, positionId, quantity: 12.5, reason: 'The old pipe was corroded' };
    await tablet.do('material.record', { id: randomUUID(), ...used });
    await tablet.do('report.create', { id, workOrderId, kind: 'completion' });
    const { view } = tablet.engine;
    const reader = readerOf(tables, view.overlay.layer);
    const snapshot = await buildSnapshot(reader, view.get('reports', id), new Date().toISOString());
    const signed = { id, snapshot, signerName: name, signatureClientId: await signature() };
    return { id, workOrderId, customerId, snapshot, sign: () => tablet.do('report.approve', signed) };
  }
  const read = async (path) => (await business.office.get(path)).body;

  const { id, workOrderId, customerId, snapshot, sign } = await signOffline('Erna Vogel');
  await sign();
  await tablet.sync();
  const [customer, order] = [
    await read(`/customers/${customerId}`),
    await read(`/work-orders/${workOrderId}`),
  ];
  assert.equal([snapshot.customer.number, snapshot.order.number], [null, null]);
  assert.equal((await read(`/reports/${id}`)).snapshot, {
    ...snapshot,
    customer: { ...snapshot.customer, number: customer.number },
    order: { ...snapshot.order, number: order.number },
  });
  const pdf = (await pdfOf({ id })).body;
  includes(textOf(pdf), `Customer no. ${customer.number}`, order.number);
  includes(textOf(pdf), 'Copper pipe 10 m 12.5 m Reason: The old pipe was corroded');

  const moved = await signOffline('Otto Kranz');
  await tablet.sync();
  const { version } = await read(`/work-orders/${moved.workOrderId}`);
  await business.office.patch(`/work-orders/${moved.workOrderId}`, { baseVersion: version, customerId });
  await moved.sign();
  await tablet.sync();
  assert.equal((await read(`/reports/${moved.id}`)).snapshot.customer, moved.snapshot.customer);
});

test('the PDF is blocked until the photo arrives, and is then filed unasked', async () => {
  const { order } = await newOrder();
  const clientId = await attachPhoto(order);
  const report = await sign(await draft(order));
  const early = await pdfOf(report);
  assert.equal([early.status, early.body.error.code], [422, 'blocked']);
  assert.equal(early.body.error.details.clientIds, [clientId]);

  await business.tech.upload({ bytes: await jpeg(320, 240), clientId });
  await server.services.jobs.idle();
  const { pdfClientId } = (await business.office.get(`/reports/${report.id}`)).body;
  const filed = await business.tech.get(`/field/documents/${pdfClientId}`);
  assert.equal(pdfPictures(filed.body), ['320x240', '500x200']);
  assert.ok(filed.body.equals((await pdfOf(report)).body));
});

test("a device's snapshot is kept, with placeholders for foreign, refused and altered photos", async () => {
  const { order } = await newOrder();
  const foreign = await attachPhoto((await newOrder()).order, await jpeg(100, 100));
  await attachPhoto(order, await jpeg(200, 100));
  const altered = await attachPhoto(order, await jpeg(300, 100));
  await attachPhoto(order, Buffer.from('not a picture'));
  const { snapshot } = await sign(await draft(order));
  const like = snapshot.photos[0];
  const photos = [
    ...snapshot.photos.map((photo) =>
      photo.clientId === altered ? { ...photo, sha256: '0'.repeat(64) } : photo,
    ),
    { ...like, clientId: foreign, sha256: null },
  ];
  const seen = { ...snapshot, photos, summary: 'As read.', order: { ...snapshot.order, number: null } };
  const report = await draft(order);
  const payload = { id: report.id, signerName: 'Kim', signatureClientId: await signature(), snapshot: seen };

  const misplaced = { ...payload, snapshot: { ...seen, order: { ...seen.order, id: randomUUID() } } };
  const [refused] = (await business.tech.sync([{ opType: 'report.approve', payload: misplaced }])).body
    .results;
  assert.is(refused.error.code, 'invalid');

  await applied(business.tech, { opType: 'report.approve', payload });
  const pdf = (await pdfOf(report)).body;
  assert.equal(pdfPictures(pdf), ['200x100', '500x200']);
  assert.is(textOf(pdf).match(/Photo not available/g).length, 3);
  includes(textOf(pdf), 'As read.', order.number);
});

/** Signs a report that shows these files, as a device does whose `photo.attach` is still on its way. */
async function signShowing(order, ...clientIds) {
  const { snapshot } = await sign(await draft(order));
  const like = { sha256: null, caption: null, phase: null, recordedAt: snapshot.takenAt };
  const photos = clientIds.map((clientId) => ({ ...like, clientId }));
  const { id } = await draft(order);
  const signed = {
    id,
    signerName: 'Kim',
    signatureClientId: await signature(),
    snapshot: { ...snapshot, photos },
  };
  await applied(business.tech, op('report.approve', signed));
  return { id };
}

async function isFiled(report) {
  await server.services.jobs.idle();
  return (await business.office.get(`/reports/${report.id}`)).body.pdfClientId !== null;
}

test('a photo that the order does not have yet is waited for, until it is attached, refused or a week late', async () => {
  const { tech } = business;
  const { order } = await newOrder();
  const [stalled, broken, lost] = [randomUUID(), randomUUID(), randomUUID()];
  const report = await signShowing(order, stalled);
  assert.equal((await pdfOf(report)).body.error.details.clientIds, [stalled]);
  await tech.upload({ bytes: await jpeg(320, 240), clientId: stalled });
  assert.not.ok(await isFiled(report));
  await attachPhoto(order, undefined, stalled);
  assert.ok(await isFiled(report));
  assert.equal(pdfPictures((await pdfOf(report)).body), ['320x240', '500x200']);

  const [withBroken, withLost] = [await signShowing(order, broken), await signShowing(order, lost)];
  assert.not.ok(await isFiled(withBroken));
  await tech.upload({ bytes: Buffer.from('not a picture'), clientId: broken });
  assert.equal([await isFiled(withBroken), await isFiled(withLost)], [true, false]);

  daysAhead = 7;
  await overdueReports.run(server.services);
  await server.services.jobs.idle();
  daysAhead = 0;
  assert.ok(await isFiled(withLost));
  includes(textOf((await pdfOf(withLost)).body), 'Photo not available');
});

test('a report shows the drawing and no internal or removed note, and keeps a photo that is removed later', async () => {
  const { tech } = business;
  const { order } = await newOrder();
  await attachPhoto(order, await jpeg(200, 100));
  const [photo] = (await tech.get(`/work-orders/${order.id}`)).body.photos;
  const [drawing, withdrawn] = [randomUUID(), note(order.id, 'Wrong flat')];
  await applied(
    tech,
    note(order.id, 'Seal worn'),
    op('note.add', { id: randomUUID(), workOrderId: order.id, text: 'Pays late', internal: true }),
    withdrawn,
    change('note', withdrawn.payload.id, { removed: [false, true] }),
    change('photo', photo.id, { drawingClientId: [null, drawing] }),
  );
  const report = await sign(await draft(order));
  assert.equal(
    report.snapshot.notes.map(({ text }) => text),
    ['Seal worn'],
  );
  await applied(tech, change('photo', photo.id, { removed: [false, true] }, 2));
  await tech.upload({ bytes: await jpeg(160, 80), clientId: drawing });
  assert.equal(pdfPictures((await pdfOf(report)).body), ['160x80', '500x200']);
  assert.equal((await sign(await draft(order))).snapshot.photos, []);
});

test('a PDF that runs out of time fails, and the next one gets its turn', async () => {
  const report = await sign(await draft((await newOrder()).order));
  const hasty = createPdfRenderer(0);
  const content = { report, snapshot: report.snapshot, jpegs: new Map() };
  const outcomes = await Promise.all(
    [1, 2].map(() => hasty.render('tenant', reportLayout, content).catch(String)),
  );
  assert.equal(outcomes, Array(2).fill('Error: A PDF took over 0 ms.'));
});

test('a closed report refuses edits, a second signature is a revision, and a repeat is nothing', async () => {
  const { tech } = business;
  const { order } = await newOrder();
  const report = await draft(order);
  const edit = (baseVersion, summary) => tech.patch(`/reports/${report.id}`, { baseVersion, summary });
  assert.is((await edit(1, 'Descaled.')).body.summary, 'Descaled.');
  const absent = await tech.post(`/reports/${report.id}/close-unsigned`, {
    kind: 'absent',
    reason: 'On holiday',
  });
  assert.is((await edit(absent.body.version, 'Changed.')).body.error.code, 'blocked');

  const second = await sign(report, 'Kim');
  assert.equal([second.revision, second.revisionOfId], [2, report.id]);
  const again = { signerName: 'Kim', signatureClientId: second.signatureClientId };
  assert.is((await tech.post(`/reports/${report.id}/approve`, again)).body.id, second.id);
  assert.is((await tech.get(`/reports?workOrderId=${order.id}`)).body.items.length, 2);
  assert.equal(
    (await tech.get('/reports?q=descaled+kim')).body.items.map(({ id }) => id),
    [second.id],
  );
  includes(textOf((await pdfOf(report)).body), 'Customer absent', 'On holiday', 'Descaled.');
  includes(textOf((await pdfOf(second)).body), 'Revision 2', 'Kim');
});

test('a text that was put into the draft while the customer signed another is kept beside it', async () => {
  const { office, tech } = business;
  const { order } = await newOrder();
  const snapshot = { ...(await sign(await draft(order))).snapshot, summary: 'As read.' };
  async function signAfter(edit) {
    const { id } = await draft(order);
    if (edit) await office.patch(`/reports/${id}`, { baseVersion: 1, summary: edit });
    const signed = { id, signerName: 'Kim', signatureClientId: await signature(), snapshot };
    await applied(tech, op('report.approve', { ...signed, draftSummary: 'Cleaned.' }));
    const { summary, displacedSummary } = (await office.get(`/reports/${id}`)).body;
    return [summary, displacedSummary];
  }
  assert.equal(await signAfter('Valve is due.'), ['As read.', 'Valve is due.']);
  assert.equal(await signAfter(), ['As read.', null]);
});

test('a conflict quotes the draft only to someone who may still see it', async () => {
  const { office, tech, tech2 } = business;
  const { order } = await newOrder();
  const { id } = await draft(order);
  await office.patch(`/reports/${id}`, { baseVersion: 1, summary: 'Pays late.' });
  const edit = () => tech.patch(`/reports/${id}`, { baseVersion: 1, summary: 'Mine.' });
  assert.is((await edit()).body.error.details[0].theirs, 'Pays late.');

  const { version } = (await office.get(`/work-orders/${order.id}`)).body;
  await office.patch(`/work-orders/${order.id}`, { baseVersion: version, assigneeIds: [tech2.id] });
  const [direct, synced] = [
    await edit(),
    await tech.sync([change('report', id, { summary: ['Cleaned.', 'Mine.'] })]),
  ];
  assert.equal([direct.status, synced.body.results[0].error.code], [409, 'conflict']);
  assert.not.match(JSON.stringify([direct.body, synced.body]), 'Pays late.');
});

test('a closed report goes out by e-mail with its filed PDF, once for one call, and a draft or a bounce is no sending', async () => {
  const { office, tech } = business;
  const report = await draft((await newOrder()).order);
  const clientOpId = randomUUID();
  const send = (to) => tech.post(`/reports/${report.id}/send`, { to, clientOpId });
  assert.is((await send('kim@example.test')).body.error.details.reason, 'draft');
  await sign(report);
  assert.is((await send('kim@example.test\r\nBcc: other@example.test')).body.error.code, 'invalid');
  assert.is((await send('bounce@example.test')).body.error.details.reason, 'mail_failed');
  assert.is((await office.get(`/reports/${report.id}`)).body.sentAt, null);

  // A browser repeats a request at once when its connection breaks.
  const [{ body: sent }, overlapping] = await Promise.all([
    send('kim@example.test'),
    send('kim@example.test'),
  ]);
  assert.equal(overlapping.body, sent);
  assert.is(sent.sentTo, 'kim@example.test');
  assert.equal((await send('kim@example.test')).body, sent);
  const [{ to, subject, text, attachments }, ...others] = mailbox.received;
  assert.equal([to.map(({ address }) => address), others], [['kim@example.test'], []]);
  includes(subject + text, 'Completion report', 'Boiler service', 'Brandt Haustechnik GmbH');
  assert.ok((await pdfOf(report)).body.equals(Buffer.from(attachments[0].content)));
});

test('approving needs a signature that the caller has uploaded', async () => {
  const report = await draft((await newOrder()).order);
  const photo = (await business.tech.upload({ bytes: await jpeg(8, 8) })).body.clientId;
  for (const signatureClientId of [randomUUID(), photo, await signature(business.office)]) {
    const answer = await business.tech.post(`/reports/${report.id}/approve`, {
      signerName: 'Kim',
      signatureClientId,
    });
    assert.equal([answer.status, answer.body.error.details[0].path], [422, 'signatureClientId']);
  }
});

test('a technician who has left the order hands in a late report, and gets nothing back', async () => {
  const { office, tech, tech2 } = business;
  const { order } = await newOrder();
  await office.patch(`/work-orders/${order.id}`, { baseVersion: order.version, assigneeIds: [tech2.id] });
  const id = randomUUID();
  const signed = { id, signerName: 'Kim', signatureClientId: await signature(), snapshot: {} };
  const results = await applied(
    tech,
    { opType: 'report.create', payload: { id, workOrderId: order.id, kind: 'daily' } },
    { opType: 'report.approve', payload: signed },
  );
  assert.ok(results.every(({ late }) => late));
  const kept = (await office.get(`/reports/${id}`)).body;
  assert.equal([kept.late, kept.snapshot.order.title], [true, 'Boiler service']);
  assert.equal(Object.keys(await sign({ id })), ['id']);
  assert.is((await pdfOf({ id }, tech)).status, 404);
});

test('neither a stranger to the order nor another tenant reaches a report', async () => {
  const { order } = await newOrder();
  const photo = await attachPhoto(order, await jpeg(8, 8));
  const report = await sign(await draft(order));
  await server.services.jobs.idle();
  const { pdfClientId } = (await business.office.get(`/reports/${report.id}`)).body;
  for (const stranger of [business.tech2, (await createBusiness(server)).admin]) {
    const signing = { signerName: 'Kim', signatureClientId: await signature(stranger) };
    const answers = [
      await stranger.get(`/reports/${report.id}`),
      await pdfOf(report, stranger),
      await stranger.get(`/field/documents/${pdfClientId}`),
      await stranger.get(`/field/documents/${photo}`),
      await stranger.get(`/field/documents/${report.signatureClientId}`),
      await stranger.post(`/reports/${report.id}/send`, { to: 'kim@example.test' }),
      await stranger.post(`/work-orders/${order.id}/daily-report`, {}),
      await stranger.post(`/reports/${report.id}/approve`, signing),
      await stranger.post(`/reports/${report.id}/close-unsigned`, { kind: 'absent', reason: 'Away' }),
    ];
    assert.equal(
      answers.map(({ status }) => status),
      Array(9).fill(404),
    );
    assert.equal((await stranger.get(`/reports?workOrderId=${order.id}`)).body.items, []);
  }
});

test('with the module switched off, routes and operations are refused', async () => {
  const { admin, tech } = business;
  const { order } = await newOrder();
  const report = await draft(order);
  await applied(admin, {
    opType: updateCompany.type,
    baseVersion: (await admin.get(`/companies/${COMPANY_ID}`)).body.version,
    payload: { id: COMPANY_ID, changes: { modules: { from: [...modules], to: [] } } },
  });
  const answers = [
    await tech.get('/reports'),
    await pdfOf(report),
    await tech.post(`/work-orders/${order.id}/daily-report`, {}),
    await tech.post(`/reports/${report.id}/approve`, { signerName: 'Kim', signatureClientId: randomUUID() }),
  ];
  for (const { status, body } of answers) assert.equal([status, body.error.code], [403, 'module_disabled']);
  const payload = { id: randomUUID(), workOrderId: order.id, kind: 'daily' };
  const [result] = (await tech.sync([{ opType: 'report.create', payload }])).body.results;
  assert.is(result.error.code, 'module_disabled');
});

test.run();
