import type { Locator, Page } from 'playwright-core';
import { WAIT_MS } from '../api';
import { firstSync, orderList, requireWholeList } from '../app';
import { surnameOf } from '../business';
import { figure, type Line, percentile, repeat, under } from '../figures';
import { seenAt, withDevice } from '../probe';
import { requireConverged } from '../same-data';
import type { Stage } from '../stage';

const NAMES = 3;
const WHEEL_TURNS = 60;
const WHEEL_PIXELS = 400;

/** Types customers' names, a key for each answer, and requires that each is found. */
async function typeNames(page: Page, input: Locator, results: Locator, run: number): Promise<number> {
  const keystrokes = await repeat(NAMES, async (index) => {
    const name = surnameOf(run * NAMES + index);
    await input.focus();
    await page.evaluate(() => probe.keystrokes.splice(0));
    for (const [typed, key] of [...name].entries()) {
      await page.keyboard.press(key);
      await page.waitForFunction((typed) => probe.keystrokes.length > typed, typed);
    }
    await results.filter({ hasText: name }).first().waitFor();
    const times = await page.evaluate(() => probe.keystrokes);
    await input.clear();
    await page.waitForFunction((typed) => probe.keystrokes.length > typed, name.length);
    return times;
  });
  return percentile(keystrokes.flat(), 0.95);
}

async function longTasksInScrolling(page: Page): Promise<number> {
  await page.evaluate(() => scrollTo(0, 0));
  const top = page.locator('tr[aria-rowindex="2"]');
  await top.hover();
  await page.evaluate(() => probe.longTasks.splice(0));
  await repeat(WHEEL_TURNS, async () => {
    await page.mouse.wheel(0, WHEEL_PIXELS);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  });
  await top.waitFor({ state: 'detached' });
  return page.evaluate(() => probe.longTasks.length);
}

export async function measureSearch(stage: Stage): Promise<Line[]> {
  const business = await stage.large();
  return withDevice(business, 'desktop', async (device) => {
    const { page } = device;
    await firstSync(device, business.office, '/orders', { list: orderList });
    await seenAt(page, 'list');
    await requireConverged(page, business.office);
    await requireWholeList(page, business);
    const scrolling = figure(await repeat(stage.runs, () => longTasksInScrolling(page)), '');
    const filter = figure(
      await repeat(stage.runs, (run) =>
        typeNames(page, page.locator('main input[type="search"]'), page.locator('tbody tr'), run),
      ),
    );
    await page.locator('.search-opener').click();
    const box = page.locator('.search-box');
    await box.getByText('Finds customers').waitFor({ timeout: WAIT_MS });
    const search = figure(
      await repeat(stage.runs, (run) =>
        typeNames(page, box.locator('input'), box.locator('[role="option"]'), run),
      ),
    );
    return [
      {
        work: 'A keystroke in the search, ten times the size, p95',
        kladde: search,
        targets: [under(search, 50)],
      },
      {
        work: "A keystroke in the order list's filter, ten times the size, p95",
        kladde: filter,
        targets: [under(filter, 50)],
      },
      {
        work: 'Long tasks while scrolling, ten times the size',
        kladde: scrolling,
        targets: [{ text: 'none', met: scrolling.value === 0 }],
      },
    ];
  });
}
