import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from 'playwright-core';

const QUIET_MS = 120;

/** Gives a function that resolves when the page has fetched what it needs and has stopped changing. */
export function watchLoading(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  page.on('request', (request) => !request.url().includes('/sync/events') && open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  page.on('load', () => open.clear());
  const countElements = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return document.querySelectorAll('*').length;
    });

  return async () => {
    await page.locator('h1').first().waitFor();
    for (let before = -1; ; await sleep(QUIET_MS)) {
      const now = open.size > 0 ? -1 : await countElements();
      if (now >= 0 && now === before) return;
      before = now;
    }
  };
}
