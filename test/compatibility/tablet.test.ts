import type { Page } from 'playwright-core';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice, submitSignIn } from '../support/browser';
import { signIn } from '../support/client';
import { eagerly, indicator, noteShown, photoShown, visit } from '../support/field-pages';
import { sha256 } from '../support/sha256';
import { readStorage, replaceStorage } from './browser-storage';
import { departures } from './departures';
import { effectsOf } from './effects';
import { ARRIVALS, type Installation, install } from './installation';
import { allReleases, type Json, type Release } from './release';

/** As after an update: today's app is installed, has not run on the release's data yet, and has no network. */
async function openOffline(tablet: Device, release: Release, now: string): Promise<void> {
  const { page } = tablet;
  await page.clock.setFixedTime(now);
  await page.goto('/login');
  await tablet.precached();
  await replaceStorage(page, release.read('tablet-storage.json.gz'));
  await tablet.goOffline();
  await page.goto('/field');
}

const attention = (page: Page) => page.getByRole('region', { name: 'Needs attention' });

/** Each note is found once: a locator refuses to wait for two. */
async function assertShown(page: Page, { orders, photo, refused }: Json): Promise<void> {
  await indicator(page, /needs attention/);
  for (const { id, title, notes } of orders) {
    await visit(page, `/field/orders/${id}`);
    await page.getByRole('heading', { name: title, level: 1 }).waitFor();
    for (const text of notes) await noteShown(page, text).waitFor();
  }
  await visit(page, `/field/orders/${photo.orderId}`);
  await photoShown(page);
  await visit(page, '/sync');
  await attention(page).getByText(refused, { exact: true }).waitFor();
}

async function signInAgain(page: Page, user: Json): Promise<void> {
  await eagerly(page, page.getByText('Please sign in again').first().waitFor());
  await page.getByRole('link', { name: 'Sign in', exact: true }).first().click();
  await submitSignIn(page, user);
}

/** The refused change is the last that waits, and can still be settled. */
async function settle(page: Page): Promise<void> {
  await visit(page, '/sync');
  await attention(page).getByRole('button', { name: 'Keep mine' }).click();
  await eagerly(page, allSaved(page));
}

async function assertArrivedOnce(server: Installation, expected: Json): Promise<void> {
  const { user, effects, photo, orders, refused } = expected;
  assert.equal(departures(effects, await effectsOf(server, Object.keys(effects))), []);
  const technician = await signIn(server.url, user.email, user.password);
  assert.is(sha256((await technician.get(`/field/documents/${photo.clientId}`)).body), photo.sha256);
  const { title, notes, photos } = (await technician.get(`/work-orders/${photo.orderId}`)).body;
  assert.is(title, refused);
  assert.equal(
    notes.map(({ text }) => text).sort(),
    orders.find(({ id }) => id === photo.orderId).notes.toSorted(),
  );
  assert.is(photos.filter(({ clientId }) => clientId === photo.clientId).length, 1);
}

/** Release 0.1.0 gave technicians everybody's pay grade. Only the catalogue's labour rates still name one. */
async function assertGradesGone(page: Page, release: Release): Promise<void> {
  const gradesIn = ({ databases }: Json): string[] =>
    databases
      .flatMap(({ stores }) =>
        stores.flatMap(({ records }) => records.map((record) => JSON.stringify(record))),
      )
      .filter((record: string) => record.includes('linkIssuedAt') && record.includes('Geselle'));
  if (release.name === '0.1.0') assert.ok(gradesIn(release.read('tablet-storage.json.gz')).length > 0);
  assert.equal(gradesIn(await readStorage(page)), []);
}

/** The replica goes on from its cursor, and tables that no release has changed are not asked for again. */
function assertPulledInPart(pulls: readonly string[]): void {
  const queries = pulls.map((url) => new URL(url).searchParams);
  assert.ok(queries.every((query) => query.has('cursor')));
  const again = queries.flatMap((query) => query.get('again')?.split(',') ?? []);
  assert.equal(
    ['workOrders', 'photos', 'sites'].filter((table) => again.includes(table)),
    ['workOrders'],
  );
}

for (const release of allReleases()) {
  for (const arrival of ARRIVALS) {
    test(`a tablet of ${release.name} opens offline, and sends its work once to the ${arrival} server`, async () => {
      const expected = release.read('tablet.json');
      const server = await install(release, arrival);
      let tablet: Device | undefined;
      try {
        tablet = await openDevice(server, { viewport: 'tablet' });
        await openOffline(tablet, release, expected.now);
        await assertShown(tablet.page, expected);
        const pulls: string[] = [];
        tablet.context.on('request', (request) => {
          if (request.url().includes('/field/bundle')) pulls.push(request.url());
        });
        await tablet.goOnline();
        if (arrival === 'restored') await signInAgain(tablet.page, expected.user);
        await settle(tablet.page);
        await assertArrivedOnce(server, expected);
        await assertGradesGone(tablet.page, release);
        if (arrival === 'updated') assertPulledInPart(pulls);
      } finally {
        await Promise.resolve(tablet?.close()).finally(server.stop);
      }
    });
  }
}

test.run();
