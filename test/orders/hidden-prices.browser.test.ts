import { randomUUID } from 'node:crypto';
import { unpricedPosition } from '@kladde/shared/orders/content';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { button } from '../support/controls';
import { HeadlessDevice } from '../support/engine';
import { eagerly, visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { apply, change, newOrder } from '../support/operations';
import { startServer } from '../support/server';

let server;
let business;
let roleId;

const planning = ['orders.readAll', 'orders.plan', 'orders.create', 'orders.edit', 'customers.readAll'];
const valve = { description: 'Valve', quantity: 2, unitPrice: '100', vatPercent: '7', labourPercent: '40' };
const milestones = [{ title: 'Start', percent: '30' }];

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  const { admin, tech } = business;
  roleId = (await bodyOf(admin.post('/roles', { name: 'Planner', rights: planning }))).id;
  await bodyOf(admin.patch(`/users/${tech.id}`, { baseVersion: 1, roleId }));
});
test.after(() => server.stop());

async function setRights(rights) {
  const { version } = await bodyOf(business.admin.get(`/roles/${roleId}`));
  await bodyOf(business.admin.patch(`/roles/${roleId}`, { baseVersion: version, rights }));
}

async function pricesOf(path) {
  const { positions, milestones } = await bodyOf(business.office.get(path));
  return [
    ...positions.map(
      (line) => `${line.description} ${line.unitPrice} ${line.vatPercent} ${line.labourPercent}`,
    ),
    ...milestones.map(({ title, percent }) => `${title} ${percent}`),
  ];
}

test('a copy and a template that are made over the API keep the prices, and do not show them', async () => {
  const { id } = await newOrder(business.office, { positions: [valve], milestones });
  for (const [action, list] of [
    ['copy', 'work-orders'],
    ['template', 'order-templates'],
  ]) {
    const made = await bodyOf(business.tech.post(`/work-orders/${id}/${action}`, {}));
    assert.not.match(JSON.stringify(made), /unitPrice|percent/i);
    assert.equal(await pricesOf(`/${list}/${made.id}`), ['Valve 100 7 40', 'Start 30']);
  }
});

test('offline, an edited position is removed and brought back twice; one repriced meanwhile is not doubled', async () => {
  const { office, tech } = business;
  const [first, second] = [randomUUID(), randomUUID()];
  const positions = [
    { ...valve, id: first },
    { ...valve, id: second, description: 'Tap' },
  ];
  const { id: workOrderId } = await newOrder(office, { positions });
  await apply(office, change('position', first, { unitPrice: ['100', '110'] }));
  const laptop = await (await new HeadlessDevice(tech).start()).sync();
  for (const id of [first, first, second]) {
    const row = laptop.engine.view.get('positions', id);
    await laptop.do('position.remove', { id });
    await laptop.do('position.add', { workOrderId, positions: [unpricedPosition(row)] });
  }
  await apply(office, change('position', second, { unitPrice: ['100', '120'] }));
  const { refused } = (await laptop.sync()).engine.backlog();
  assert.equal(
    refused.map(({ envelope }) => envelope.payload.id),
    [second],
  );
  await laptop.do('operation.discard', {}, { resolves: refused[0].clientOpId });
  const left = (await (await laptop.sync()).sync()).engine.backlog();
  assert.equal([left.refused, left.waiting], [[], []]);
  assert.equal(await pricesOf(`/work-orders/${workOrderId}`), ['Valve 110 7 40', 'Tap 120 7 40']);
});

test('an open page follows the right to see prices, and without it no action loses one', async () => {
  const { office, tech } = business;
  const { id } = await newOrder(office, { positions: [valve], milestones });
  await bodyOf(office.post('/articles', { description: 'Siphon', unitPrice: '8.5', vatPercent: '7' }));
  await setRights([...planning, 'prices.read']);
  const desk = await openDevice(server);
  try {
    const { page } = desk;
    const choose = async (menu, item) => {
      await button(page, menu).click();
      await page.getByRole('menuitem', { name: item }).click();
    };
    await desk.signIn(tech);
    await visit(page, `/orders/${id}?tab=positions`);
    const totals = page.locator('.totals');
    await totals.getByText('200.00').waitFor();

    // The pull takes the prices away even if the account cannot be fetched.
    await desk.context.route('**/api/v1/me', (route) => route.abort());
    await setRights(planning);
    await eagerly(page, totals.waitFor({ state: 'detached' }));
    await desk.context.unrouteAll();

    await choose('Actions for position 1', 'Remove');
    await button(page, 'Undo').last().click();
    await choose('Actions for position 1', 'Duplicate');
    await button(page, 'Actions for position 2').waitFor();
    await page.getByPlaceholder('New position').fill('Siph');
    await page.getByRole('option', { name: /Siphon/ }).click();
    await page.keyboard.press('Enter');
    await button(page, 'Actions for position 3').waitFor();
    assert.equal(await inspect(page, 'positions-without-prices'), []);
    const pickSiphonFor = async (position) => {
      await page.getByRole('group', { name: position }).locator('textarea').fill('Siph');
      await page.getByRole('option', { name: /Siphon/ }).click();
      await page.locator('[data-cell=quantity]:focus').waitFor();
    };
    await pickSiphonFor('Position 2');
    await pickSiphonFor('Position 1');
    await button(page, 'Undo').last().click();
    await page.waitForFunction(
      () =>
        [...document.querySelectorAll<HTMLTextAreaElement>('.sheet textarea')]
          .map(({ value }) => value)
          .join() === 'Valve,Siphon,Siphon,',
    );
    await page.getByRole('tab', { name: /^Milestones/ }).click();
    await choose('Actions for “Start”', 'Remove');
    await page.getByText('“Start” removed').waitFor();
    await button(page, 'Undo').last().click();
    await button(page, 'Actions for “Start”').waitFor();

    await choose('More actions', 'Copy order');
    await button(page, 'Create order').click();
    await page.waitForURL(/orders\/[\da-f-]{36}$/);
    const copy = page.url().split('/').at(-1);
    await choose('More actions', 'Save as template');
    await page.getByLabel('Title').first().fill('Yearly');
    await button(page, 'Save').click();
    await page.getByRole('link', { name: /^Yearly/ }).click();
    await page.getByText('Only someone who may see prices can change').waitFor();
    assert.equal(await inspect(page, 'template-without-prices'), []);
    const template = page.url().split('/').at(-1);
    await eagerly(page, allSaved(page));
    for (const path of [`/work-orders/${id}`, `/work-orders/${copy}`, `/order-templates/${template}`])
      assert.equal(await pricesOf(path), [
        'Valve 100 7 40',
        'Siphon 8.5 7 null',
        'Siphon 8.5 7 null',
        'Start 30',
      ]);

    await setRights([...planning, 'prices.read']);
    await eagerly(page, totals.getByText('225.50').waitFor());

    await visit(page, `/orders/${id}?tab=positions`);
    await choose('More actions', 'Copy order');
    await page.getByLabel('Title').first().fill('Typed');
    await setRights(planning);
    await eagerly(page, totals.waitFor({ state: 'detached' }));
    await button(page, 'Create order').click();
    await page.getByRole('heading', { name: 'Typed' }).waitFor();

    await page.getByRole('tab', { name: /^Milestones/ }).click();
    await page.getByRole('button', { name: /^Start/ }).click();
    const title = page.getByRole('dialog').getByLabel('Title');
    await title.fill('Half typed');
    await setRights([...planning, 'prices.read']);
    await eagerly(page, page.getByRole('dialog').getByLabel('Amount').waitFor());
    assert.is(await title.inputValue(), 'Half typed');
  } finally {
    await desk.close();
  }
});

test.run();
