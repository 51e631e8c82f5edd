import { randomUUID } from 'node:crypto';
import { migrateAnswers } from '@kladde/server/policies/migrate-answers';
import { readXlsx } from '@kladde/shared/base/sheets/read-xlsx';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import { outcome, send } from '../support/client';
import { onPostgres } from '../support/database';
import { PlainReplica } from '../support/operations';
import { startServer, type TestServer } from '../support/server';
import { unzip } from '../support/zip';
import { AWKWARD, readMarkup } from './awkward';
import { totals, VERY_HIGH } from './expected';

const POLICY = '/policies/incidents-and-crises';
const given = {
  ORG_NAME: 'Brandt Haustechnik GmbH',
  ISMS_SCOPE: 'Kassel site',
  ISMS_SCOPE_DESCRIPTION: 'Office and workshop.',
  DOC_DATE: '2027-01-15',
};

let server: TestServer;
let ours: Business;
let theirs: Business;

test.before(async () => {
  server = await startServer();
  ours = await createBusiness(server);
  theirs = await createBusiness(server, 'de');
});
test.after(() => server.stop());

const put = (client, body) =>
  send('PUT', `${server.url}/api/v1/policies/settings`, body, { cookie: client.cookie });

async function read(path, client = ours.office) {
  const { status, body } = await client.get(path);
  assert.is(status, 200, `${path}: ${JSON.stringify(body)}`);
  return body;
}

async function edit(path, fields) {
  return ours.office.patch(path, { baseVersion: (await read(path)).version, ...fields });
}

async function onLibrary(client, action, fields = {}) {
  const { version: baseVersion } = await read('/policies/settings');
  return client.post(`/policies/${action}`, { baseVersion, ...fields });
}

test('an untouched library reads as a draft with gaps, and counts the whole catalogue', async () => {
  assert.is((await read('/policies/schema')).version, '2.0');
  const { level, status, missing, values } = await read('/policies/settings');
  assert.equal([level, status, missing, values.TECH_MDM], ['AL2', 'Draft', Object.keys(given), 'MDM in use']);
  assert.match((await read('/policies/information-security')).markdown, '[Organisation]');
  const { controls, procedures, requirements, included } = await read('/policies/coverage');
  assert.equal([controls, procedures, requirements], [45, 13, totals]);
  assert.is(included, totals.total - totals.VERY_HIGH);

  const first = await read('/policies?kind=procedure&limit=10');
  const second = await read(`/policies?kind=procedure&limit=10&cursor=${first.nextCursor}`);
  assert.equal([first.items.length, second.items.length, second.nextCursor], [10, 3, null]);
  assert.equal(await read(`/policies/${first.items[0].id}`), first.items[0]);
  assert.is(outcome(await ours.office.get('/policies/nothing')), 'not_found');
  assert.is(outcome(await ours.office.get('/policies/handbook?format=rtf')), 'invalid');
});

test('settings are checked by the schema, keep to their business, and ignore the protection flags', async () => {
  const { office } = ours;
  for (const values of [
    { NOPE: 'a' },
    { DOC_DATE: '15.01.27' },
    { DOC_DATE: '0000-01-01' },
    { ORG_NAME: { toString: 1 } },
    { FLAG_OT_USED: 'yes' },
    { ORG_NAME: '\0' },
  ]) {
    const { status, body } = await put(office, { values });
    assert.equal([status, body.error.details[0].path], [422, `values.${Object.keys(values)[0]}`]);
  }
  for (const body of [{ level: 'AL1' }, given]) assert.is(outcome(await put(office, body)), 'invalid');

  const byHand = { FLAG_VERY_HIGH_PROTECTION: true, FLAG_HIGH_PROTECTION: false };
  const saved = (await put(office, { level: 'AL2', values: { ...given, ...byHand } })).body;
  assert.equal([saved.values.FLAG_VERY_HIGH_PROTECTION, saved.values.FLAG_HIGH_PROTECTION], [false, true]);
  assert.equal((await put(office, saved)).body.values, saved.values);
  assert.is(outcome(await put(office, { baseVersion: 0, values: {} })), 'conflict');
  assert.match(
    await read('/policies/handbook?format=md&locale=de'),
    /Brandt Haustechnik GmbH.*Datum: 15\. Januar 2027.*1\.0\/2027-01-15.*vom 15\. Januar 2027.*Ticketsystem/s,
  );
  assert.not.match(await read('/policies/handbook?format=md', theirs.office), 'Brandt');
});

test('changes to different values merge, and one to the same value is a conflict', async () => {
  const change = (name, to, from = null) =>
    ours.office.post('/policies/settings/changes', { changes: { [name]: { from, to } } });
  await change('ORG_SHORT', 'Brandt');
  await change('TOOL_NAME', 'Wiki');
  assert.is(outcome(await change('TOOL_NAME', null, 'Wiki')), 200);
  // A default may be named as null or by its text, whether or not it was ever stored.
  await change('TOOL_NAME', 'Wiki', 'ISMS tool');
  assert.is(outcome(await change('ORG_SHORT', 'BHT')), 'conflict');
  const { values } = await read('/policies/settings');
  assert.equal([values.ORG_SHORT, values.TOOL_NAME], ['Brandt', 'Wiki']);
});

test('the level reaches all four views, and an override one policy alone', async () => {
  const views = [POLICY, `${POLICY}/template`, '/policies/handbook?format=md', '/policies/coverage'];
  async function mentions() {
    const bodies = await Promise.all(views.map((path) => read(path)));
    // The catalogue's counts name every type of requirement at both levels.
    return bodies.map((body) => VERY_HIGH.test(JSON.stringify(body.items ?? body)));
  }
  await put(ours.office, { level: 'AL3' });
  assert.equal(await mentions(), [true, true, true, true]);
  await put(ours.office, { level: 'AL2' });
  assert.equal(await mentions(), [false, false, false, false]);

  const before = (await read('/policies')).items;
  const raised = (await edit(POLICY, { protection_override: 'AL3' })).body;
  assert.equal([raised.protection_override, raised.effectiveLevel], ['AL3', 'AL3']);
  assert.equal(await mentions(), [true, true, true, true]);
  assert.equal(
    (await read('/policies')).items,
    before.map((item) => (item.id === raised.id ? raised : item)),
  );
  assert.is((await read('/policies/settings')).level, 'AL2');
  assert.is((await edit(POLICY, { protection_override: null })).body.effectiveLevel, 'AL2');
});

test('an edit is checked, keeps the passages of AL3, never overwrites another, and can be reset', async () => {
  const { template, version: baseVersion } = await read(`${POLICY}/template`);
  const refused = await edit(POLICY, { template: '# Title\n\nAsk {{NOBODY}}' });
  assert.match(refused.body.error.message, 'Line 3, column 5: There is no variable NOBODY.');

  const change = { baseVersion, clientOpId: randomUUID(), template: `${template}\nAsk {{ORG_SHORT}}.\n` };
  const edited = (await ours.office.patch(POLICY, change)).body;
  assert.ok(edited.edited && edited.markdown.endsWith('Ask Brandt.\n'));
  assert.equal((await ours.office.patch(POLICY, change)).body, edited);
  assert.is(outcome(await ours.admin.patch(POLICY, { baseVersion, template: '# Mine' })), 'conflict');
  assert.is((await read(`${POLICY}?locale=de`)).edited, false);
  assert.match((await edit(POLICY, { protection_override: 'AL3' })).body.markdown, /1\.6\.2-V1.*Ask Brandt/s);

  await edit(POLICY, { template: null, protection_override: null });
  assert.is((await read(`${POLICY}/template`)).template, template);
});

test('approval follows review, needs the required values and a new number, and freezes a version', async () => {
  const { admin, office } = ours;
  const review = () => onLibrary(office, 'transition', { to: 'In review' });
  assert.is(outcome(await onLibrary(admin, 'approve')), 'blocked');
  await put(office, { values: { ...given, ISMS_SCOPE: '' } });
  await review();
  assert.match((await onLibrary(admin, 'approve')).body.error.message, 'missing before approval: Scope');
  assert.is((await put(office, { values: given })).body.status, 'Draft');
  await review();
  assert.is(outcome(await onLibrary(office, 'approve')), 'forbidden');
  assert.is(outcome(await put(office, { values: { ...given, DOC_STATUS: 'Approved' } })), 'forbidden');
  assert.is((await onLibrary(admin, 'approve')).body.status, 'Approved');
  const approved = await read('/policies/handbook?format=md');
  assert.match(approved, /Status: Approved.*\| 1\.0 \| Anke Brandt \|/s);

  await edit(POLICY, { template: '# Rewritten\n\nShorter.' });
  assert.match(await read('/policies/handbook?format=md'), /Status: Draft.*# Rewritten/s);
  await review();
  assert.match((await onLibrary(admin, 'approve')).body.error.message, '1.0 has already been approved');
  await put(office, { values: { ...given, DOC_VERSION: '1.1' } });
  await review();
  await onLibrary(admin, 'approve');
  const [second, first] = (await read('/policies/versions')).items;
  assert.equal([second.name, first.name, first.approverId], ['1.1', '1.0', admin.id]);
  const { stays } = await read(`/privacy/erasure?kind=user&id=${admin.id}`, admin);
  assert.equal(
    stays.find(({ kind }) => kind === 'approvals'),
    { kind: 'approvals', count: 2, until: null },
  );
  const frozen = `/policies/handbook?format=md&versionId=${first.id}`;
  assert.is(await read(frozen), approved);
  assert.is(outcome(await theirs.admin.get(frozen)), 'not_found');
});

test('a value comes out as that text in the downloads', async () => {
  await put(ours.office, { values: { ...given, TOOL_NAME: AWKWARD } });
  const html = await ours.tech.get('/policies/handbook?format=html');
  assert.match(html.headers.get('content-disposition'), /^attachment.*handbook\.html/);
  assert.ok(readMarkup(html.body).includes(AWKWARD) && !html.body.includes('<script'));
  const [{ rows }] = await readXlsx(await read('/policies/coverage.xlsx'));
  assert.is(rows.length, 1 + totals.total - totals.VERY_HIGH);
  assert.ok(rows.some(({ cells }) => String(cells.at(-1)).includes(AWKWARD)));
});

// Laying it out takes seconds and has nothing to do with the database.
if (!onPostgres) {
  test('the whole handbook is delivered as a DOCX', async () => {
    const docx = unzip(await read('/policies/handbook?format=docx&locale=de'));
    const text = readMarkup(String(docx['word/document.xml']));
    for (const part of ['Dokumentenlenkung', AWKWARD, 'BL-IAM-01']) assert.ok(text.includes(part), part);
  });
}

test('the repeatable migration strips the article of an old default alone, once', async () => {
  const old = { TECH_MFA: 'the MFA solution in use', TECH_BACKUP: 'The Vault', TECH_SIEM: 'the log server' };
  await put(theirs.office, { values: old });
  assert.equal([await migrateAnswers(server.services), await migrateAnswers(server.services)], [1, 0]);
  const { values } = await read('/policies/settings', theirs.office);
  assert.equal(
    Object.keys(old).map((name) => values[name]),
    ['MFA solution in use', 'The Vault', 'the log server'],
  );
});

test('a technician reads, on the device too, and changes nothing; a module that is off answers nobody', async () => {
  const { admin, tech } = ours;
  const replica = new PlainReplica(tech);
  await replica.pull();
  const counts = ['policyLibraries', 'policies', 'policyVersions', 'policySnapshots'].map(
    (name) => replica.rows(name).length,
  );
  assert.equal(counts, [1, 1, 2, 0]);
  assert.is(outcome(await put(tech, { level: 'AL3' })), 'forbidden');
  assert.is(outcome(await tech.patch(POLICY, { baseVersion: 0, template: null })), 'forbidden');
  const { version: baseVersion } = await read(`/companies/${COMPANY_ID}`, admin);
  await admin.patch(`/companies/${COMPANY_ID}`, { baseVersion, modules: [] });
  assert.is(outcome(await admin.get('/policies')), 'module_disabled');
});

test.run();
