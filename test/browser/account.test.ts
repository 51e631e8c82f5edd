import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { codeAt } from '../support/authenticator';
import { allSaved, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { send } from '../support/client';
import { inspect } from '../support/inspect-page';
import { startServer } from '../support/server';

test('a user sets up a second factor, signs in with it, and makes a token that works until revoked', async () => {
  // The server's clock stands still, so that a code is good however slow the machine is.
  const now = Date.now();
  const server = await startServer({ clock: { now: () => new Date(now) } });
  const device = await openDevice(server);
  try {
    const { office } = await createBusiness(server);
    const { page } = device;
    const press = (name: string): Promise<void> =>
      page.getByRole('button', { name, exact: true }).last().click();
    const secretShown = async (title: string): Promise<string> =>
      page.getByRole('dialog', { name: title }).locator('.secret').innerText();

    await device.signIn(office);
    await page.getByRole('button', { name: /^Account/ }).click();
    await page.getByRole('menuitem', { name: 'Account and security' }).click();
    await press('Set up');
    await page.getByLabel('Your password').fill(office.password);
    await press('Continue');
    const secret = (await secretShown('Set up the second factor')).replaceAll(' ', '');
    const code = page.getByRole('textbox', { name: 'Code' });
    await code.fill(codeAt(secret, now));
    await press('Switch on');
    assert.is((await secretShown('Your recovery codes')).split('\n').length, 10);
    await press('Done');

    await page.getByRole('button', { name: /^Account/ }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByLabel('E-mail').fill(office.email);
    await page.locator('input[type="password"]').fill(office.password);
    await press('Sign in');
    await code.waitFor();
    await code.fill(codeAt(secret, now + 30_000));
    await press('Sign in');
    await allSaved(page);
    await page.getByRole('button', { name: /^Account/ }).click();
    await page.getByRole('menuitem', { name: 'Account and security' }).click();

    await press('New token');
    await page.getByRole('textbox', { name: 'Name' }).fill('Accounting');
    await page.getByRole('dialog').getByLabel('See prices', { exact: true }).click();
    await page.getByLabel('Your password').fill(office.password);
    await press('Create token');
    const authorization = `Bearer ${await secretShown('Your new token')}`;
    const asProgram = () => send('GET', `${server.url}/api/v1/me`, undefined, { authorization });
    assert.equal((await asProgram()).body.rights, ['prices.read', 'catalogue.read']);
    await press('Done');
    await page.getByText('Accounting').waitFor();
    assert.equal(await inspect(page, 'account'), []);

    await press('Revoke');
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await page.getByRole('list', { name: 'API tokens' }).waitFor({ state: 'detached' });
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.is((await asProgram()).status, 401);
  } finally {
    await device.close().finally(() => server.stop());
  }
});

test.run();
