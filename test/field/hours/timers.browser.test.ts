import { randomUUID } from 'node:crypto';
import { addDays, dayOf, instantAt, timeOf } from '@kladde/shared/base/language/zoned';
import { mondayOf } from '@kladde/shared/field/timesheets/locks';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../../support/browser';
import { type Business, createBusiness } from '../../support/business';
import { visit } from '../../support/field-pages';
import { inspect } from '../../support/inspect-page';
import { apply, change, newOrder, op } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

const ZONE = 'Europe/Berlin';
const MONDAY = addDays(mondayOf(dayOf(Date.now(), ZONE)), -7);

let server: TestServer;
let business: Business;
let device: Device;
const faults: string[] = [];

/** The days are those of last week, from 0 for Monday. */
const at = (day: number, time: string) => instantAt(addDays(MONDAY, day), time, ZONE);
const turnTo = (day: number, time: string) => device.page.clock.setFixedTime(at(day, time));
const check = async (name: string) => faults.push(...(await inspect(device.page, name)));
const button = (name: string | RegExp) => device.page.getByRole('button', { name, exact: true });
const press = (name: string | RegExp) => button(name).last().click();
const shown = (text: string | RegExp) => device.page.getByText(text).first().waitFor();

async function orderWithTimer(title: string, startedAt?: string) {
  const { id } = await newOrder(business.office, { title, assigneeIds: [business.tech.id] });
  const start = op(
    'session.start',
    { id: randomUUID(), workOrderId: id, kind: 'work' },
    { occurredAt: startedAt },
  );
  if (startedAt) await apply(business.tech, start);
  await visit(device.page, `/field/orders/${id}`);
  await (startedAt ? shown(/Work since/) : button('Work').waitFor());
  return id;
}

async function enterEnd(time: string) {
  const dialog = device.page.getByRole('dialog', { name: 'When did the work end?' });
  await dialog.getByLabel('Time').fill(time);
  await dialog.locator('button[type="submit"]').click();
  await dialog.waitFor({ state: 'detached' });
}

async function timesOn(workOrderId: string) {
  await allSaved(device.page);
  const { items } = (await business.office.get(`/time-entries?workOrderId=${workOrderId}`)).body;
  return items.map(
    ({ kind, startedAt, endedAt }) =>
      `${kind} ${timeOf(startedAt, ZONE)}–${endedAt && timeOf(endedAt, ZONE)}`,
  );
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  device = await openDevice(server, { viewport: 'phone' });
  await device.signIn(business.tech);
  await device.precached();
});

test.after(async () => {
  try {
    await device?.close();
  } finally {
    await server?.stop();
  }
});

test("the morning's first tap asks for the end of a forgotten timer, and an end is entered the same evening", async () => {
  await turnTo(1, '07:00');
  const id = await orderWithTimer('Boiler', at(0, '13:00'));
  await press('Travel');
  await button('Not forgotten: 18:00 h is right').waitFor();
  await check('timer-forgotten');
  await enterEnd('16:00');
  await shown(/Travel since/);
  await check('timer-bar');

  await turnTo(1, '12:00');
  await press('It ended earlier');
  await enterEnd('8:00');
  await press('Work');
  await shown(/Work since/);
  await press('Crew: 1');
  await button(/: Joins$/)
    .first()
    .click();
  await button(/: Leaves$/)
    .nth(1)
    .waitFor();
  await press('Close');
  await turnTo(1, '18:00');
  await press('Finish');
  await button('Done for today').waitFor();
  await check('timer-finished');
  await press('It ended earlier');
  await shown(/Saving replaces that/);
  await check('timer-replace');
  await enterEnd('15:30');
  await press('Done for today');
  assert.equal(await timesOn(id), [
    'work 13:00–16:00',
    'travel 07:00–08:00',
    'work 12:00–15:30',
    'work 12:00–15:30',
  ]);
});

test('a timer whose order is taken away stays on Today, and the next order asks about it, offline too', async () => {
  const { office, tech } = business;
  await turnTo(2, '13:00');
  const next = await orderWithTimer('Tap');
  const taken = await orderWithTimer('Pump', at(2, '08:00'));
  await visit(device.page, '/field');
  await shown(/Work since/);
  await check('timer-next-job');
  await apply(office, change('workOrder', taken, { assigneeIds: [[tech.id], []] }));
  await shown(/This order is no longer yours/);
  await device.goOffline();
  await device.page.reload();
  await shown(/Work since/);
  await check('timer-taken');

  await visit(device.page, `/field/orders/${next}`);
  await device.page.getByRole('heading', { name: 'Tap', level: 1 }).waitFor();
  await press('Work');
  await shown(/The timer is still running elsewhere/);
  await check('timer-elsewhere');
  await press('It ended earlier');
  await enterEnd('11:30');
  await shown(/Work since/);
  await visit(device.page, `/field/time?week=${MONDAY}`);
  await shown(/8:00–11:30 · Another order/);
  await check('timer-week');
  await turnTo(2, '14:00');
  await press('Finish');
  await button('Finish').waitFor({ state: 'detached' });
  await device.goOnline();
  assert.equal([await timesOn(taken), await timesOn(next)], [['work 08:00–11:30'], ['work 13:00–14:00']]);
});

test('without its order, a finished timer takes an earlier end, and of two ends the technician chooses', async () => {
  const { office, tech } = business;
  await turnTo(5, '19:00');
  const id = await orderWithTimer('Drain', at(5, '13:00'));
  await apply(office, change('workOrder', id, { assigneeIds: [[tech.id], []] }));
  await visit(device.page, `/field/time?week=${MONDAY}`);
  await shown(/This order is no longer yours/);
  await device.goOffline();
  const [session] = (await office.get(`/sessions?workOrderId=${id}`)).body.items;
  await office.post(`/sessions/${session.id}/stop`, { endedAt: at(5, '17:00'), reason: 'Guessed' });
  await press('It ended earlier');
  await enterEnd('18:15');
  await device.goOnline();
  await visit(device.page, '/sync');
  await shown(/18:15/);
  await shown(/17:00/);
  await device.page.locator('.attention-record', { hasText: 'Timo' }).waitFor();
  await check('timer-two-ends');
  await press('Keep mine');
  assert.equal(await timesOn(id), ['work 13:00–18:15']);

  await visit(device.page, `/field/time?week=${MONDAY}`);
  await press('Enter the end: 13:00–18:15');
  await enterEnd('18:00');
  await shown(/13:00–18:00/);
  assert.equal(await timesOn(id), ['work 13:00–18:00']);
});

test('a crew comes along to the next order after an earlier end too', async () => {
  const { tech, tech2 } = business;
  await turnTo(6, '13:00');
  const next = await orderWithTimer('Sink');
  const workOrderId = await orderWithTimer('Bath', at(6, '08:00'));
  const joins = { id: randomUUID(), workOrderId, kind: 'work', userId: tech2.id };
  await apply(tech, op('session.start', joins, { occurredAt: at(6, '08:00') }));
  await button('Crew: 2').waitFor();
  await visit(device.page, `/field/orders/${next}`);
  await device.page.getByRole('heading', { name: 'Sink', level: 1 }).waitFor();
  await press('Work');
  await shown(/The timer is still running elsewhere/);
  await press('It ended earlier');
  await enterEnd('11:30');
  await button('Crew: 2').waitFor();
  await turnTo(6, '14:00');
  await press('Finish');
  await press('Done for today');
  assert.equal(await timesOn(next), Array(2).fill('work 13:00–14:00'));
});

test('a report that is closed while the timer runs stops it, and asks first about a forgotten one', async () => {
  for (const [startedAt, times] of [
    [at(3, '13:00'), 'work 13:00–16:00'],
    [at(4, '08:00'), 'work 08:00–10:00'],
  ]) {
    await turnTo(4, '10:00');
    const id = await orderWithTimer('Valve', startedAt);
    await visit(device.page, `/field/orders/${id}/report?kind=completion`);
    if (startedAt < at(4, '00:00')) await enterEnd('16:00');
    await device.page.getByLabel(/^Name of/).fill('Erna Vogel');
    const pad = device.page.getByRole('img', { name: 'Sign here' });
    await pad.dragTo(pad, { sourcePosition: { x: 30, y: 80 }, targetPosition: { x: 240, y: 40 }, steps: 6 });
    await press('Confirm signature');
    await shown('Signed by Erna Vogel');
    assert.equal(await timesOn(id), [times]);
    const { status, lateWorkAt } = (await business.office.get(`/work-orders/${id}`)).body;
    assert.equal([status, lateWorkAt ?? null], ['completed', null]);
  }
});

test('in January, a day in December that is typed for added time is last year’s', async () => {
  await device.page.clock.setFixedTime('2026-01-05T10:00:00Z');
  await visit(device.page, '/field/time');
  await press('Add time');
  const day = device.page.getByRole('textbox', { name: /^Day/ });
  await day.fill('29.12.');
  await day.blur();
  assert.is(await day.inputValue(), '29/12/2025');
});

test('axe finds nothing serious on any of these screens, and all fit a phone', () =>
  assert.equal(faults, []));

test.run();
