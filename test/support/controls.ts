import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';

export function button(within: Pick<Page, 'getByRole'>, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** The bytes of the file that the action makes the page save. */
export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFile(await download.path());
}
