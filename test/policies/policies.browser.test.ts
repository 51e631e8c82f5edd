import { readXlsx } from '@kladde/shared/base/sheets/read-xlsx';
import { namesInStep, schema, titleOf } from '@kladde/shared/policies/templates/schema';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openDevice, viewports } from '../support/browser';
import { createBusiness } from '../support/business';
import { downloaded } from '../support/controls';
import { inspect } from '../support/inspect-page';
import { pdfPages } from '../support/pdf';
import { startServer } from '../support/server';
import { AWKWARD } from './awkward';
import { VERY_HIGH } from './expected';

let server;
let admin;
let device;

test.before(async () => {
  server = await startServer();
  ({ admin } = await createBusiness(server));
  device = await openDevice(server);
  await device.signIn(admin);
});

test.after(async () => {
  try {
    await device?.close();
  } finally {
    await server?.stop();
  }
});

const main = () => device.page.getByRole('main');
const press = (name, within = main()) => within.getByRole('button', { name }).click();
const follow = (name) => main().getByRole('link', { name }).first().click();
const field = (name) => main().locator(`[name="${name}"]`);
const shows = (text, within = main()) => within.getByText(text).first().waitFor();
const isSound = async (name) => assert.equal(await inspect(device.page, `policies-${name}`), []);

test('the app’s entry holds neither the schema, its validator, the renderer nor the texts', async () => {
  const textAt = async (path) => (await fetch(server.url + path)).text();
  const scripts = (await textAt('/')).match(/\/assets\/[\w-]+\.js/g);
  const entry = (await Promise.all(scripts.map(textAt))).join();
  assert.ok(entry.includes('/field/policies'));
  for (const mark of ['PW_MIN_LENGTH', 'bullet_list_open', '1.1.1-M1'])
    assert.not.ok(entry.includes(mark), mark);
});

test('the empty wizard asks for what the schema names, with a preview, errors, warnings and conflicts', async () => {
  const { page } = device;
  await page.getByRole('link', { name: 'Policies' }).click();
  await shows('316');
  assert.match(await page.locator('.policy-figures').textContent(), /45\D+13\D+316\D+122\D+132\D+43\D+19/);
  await isSound('library');
  await follow('Start the wizard');

  const steps = {
    async organisation() {
      await field('ORG_NAME').fill('x'.repeat(201));
      await shows('Please use at most 200 characters.');
      await field('ORG_NAME').fill('Brandt Haustechnik GmbH');
      await shows('Brandt Haustechnik GmbH', page.locator('.policy-sticky'));
      await field('ISMS_SCOPE').fill('Kassel site');
      await field('ISMS_SCOPE_DESCRIPTION').fill('Office and workshop.');
      await page.reload();
      assert.is(await field('ISMS_SCOPE').inputValue(), 'Kassel site');
      await isSound('wizard');
    },
    async roles() {
      await field('FLAG_ISB_INTERNAL').uncheck();
      await shows('Nobody fills the role');
      await field('FLAG_ISB_EXTERNAL').check();
    },
    async tools() {
      assert.is(await field('TOOL_TICKET').inputValue(), 'ticketing system');
      await field('TOOL_NAME').fill(AWKWARD);
      await shows(AWKWARD, page.locator('.policy-sticky'));
      await admin.post('/policies/settings/changes', { changes: { TOOL_NAME: { from: null, to: 'Wiki' } } });
      await press('Next');
      await shows('Management tool: Wiki');
    },
    control: () => field('DOC_DATE').fill('15/01/2027'),
  };
  for (const step of schema['x-steps']) {
    await main().getByRole('heading', { name: step.title, exact: true }).waitFor();
    const labels = await main().locator('form label').allTextContents();
    for (const name of namesInStep(step)) assert.ok(labels.join().includes(titleOf(name, 'en')), name);
    await steps[step.id]?.();
    await press(/^(Next|Save and finish)$/);
  }
  await shows('Key indicators');
  const { missing, values } = (await admin.get('/policies/settings')).body;
  assert.equal([missing, values.DOC_DATE, values.FLAG_ISB_EXTERNAL], [[], '2027-01-15', true]);
});

test('a policy is edited with a preview, compared, kept against another’s edit, raised to AL3 and reset', async () => {
  const { page } = device;
  await main().getByRole('searchbox').fill('crisis');
  await main().locator('a[href$="/cryptography"]').waitFor({ state: 'detached' });
  await main().locator('a[href$="/incidents-and-crises"]').click();
  await shows('1.6.2-H1');
  assert.not.match(await main().innerText(), VERY_HIGH);
  await follow('Edit');
  const source = main().getByRole('textbox');
  const template = await source.inputValue();
  assert.not.match(template + (await main().textContent()), VERY_HIGH);
  await source.fill(`${template}\nKept in {{TOOL}}`);
  await shows('There is no variable TOOL.');
  await source.fill(`${template}\nKept in {{TOOL_NAME}}`);
  await shows(`Kept in ${AWKWARD}`, page.getByRole('region', { name: 'Preview' }));
  await isSound('editing');
  await main().getByRole('tab', { name: 'Comparison' }).click();
  await shows('Kept in {{TOOL_NAME}}', page.locator('ins'));
  await admin.patch('/policies/incidents-and-crises', { baseVersion: 0, template: `${template}\nTheirs` });
  await press('Keep my text');
  await press('Save');

  const level = page.getByLabel('Level of this document');
  await level.waitFor();
  await shows(`Kept in ${AWKWARD}`);
  await level.selectOption('AL3');
  await shows('1.6.2-V1');
  await isSound('reading');
  await follow('Edit');
  await press('Reset to the shipped text');
  await main().getByRole('button', { name: 'Reset to the shipped text' }).waitFor({ state: 'detached' });
  assert.is((await admin.get('/policies/incidents-and-crises')).body.edited, false);
  await follow('Back to reading');
  await follow('Security policies');
});

test('the coverage has badges and a spreadsheet, and the approved handbook is downloaded', async () => {
  const { page } = device;
  await follow('Coverage');
  await shows('1 VERY HIGH', page.locator('.policy-control', { hasText: '1.6.2-V1' }));
  assert.ok((await main().textContent()).includes(AWKWARD));
  await isSound('coverage');
  const [{ rows }] = await readXlsx(await downloaded(device.page, () => press('As an Excel file')));
  assert.ok(rows.some(({ cells }) => cells.includes('1.6.2-V1')));

  await follow('Security policies');
  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  await press('Send for review');
  await press('Approve');
  await press('Approve', dialog);
  await shows('This version is binding.');
  await press('Download the handbook');
  const pages = pdfPages(await downloaded(device.page, () => press('Download', dialog)));
  assert.match(pages[0], /Information security handbook Brandt Haustechnik GmbH.*Kassel site.*Approved/);
  assert.match(pages[1], 'Contents');
  assert.match(pages.join(' '), /1\.0 Anke Brandt.*1\.6\.2-V1.*BL-IAM-01/);

  await press('Download version 1.0');
  await dialog.getByText('HTML').click();
  await dialog.getByText('Deutsch').click();
  assert.match(String(await downloaded(device.page, () => press('Download', dialog))), '<h1>Handbuch zur');
});

test('the field app opens a policy without a network, in a language that it has not shown before', async () => {
  const { page } = device;
  await device.precached();
  await device.goOffline();
  await page.setViewportSize(viewports.phone);
  await page.goto('/field/policies');
  await follow('Information security policy');
  await shows(AWKWARD);
  await main().getByText('Deutsch').click();
  await shows('Leitlinie zur Informationssicherheit');
  await shows('Brandt Haustechnik GmbH');
  await isSound('offline');
});

test.run();
