import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { viewports } from './browser';

export async function seriousFindings(page: Page) {
  // Evaluated rather than added as a script, which the content security policy forbids.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`(async () => {
    const passing = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(passing.map(({ finished }) => finished));
    return axe.run({ resultTypes: ['violations'], preload: false });
  })()`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function isTooWide(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/**
 * Gives what axe finds serious, and whether the page sticks out at the side. With `SCREENSHOTS` set to
 * a folder, it does so for a phone and a tablet, light and dark, and saves a picture of each.
 */
export async function inspect(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  async function faultsOf(look: string) {
    return [...(await seriousFindings(page)), ...((await isTooWide(page)) ? ['too wide'] : [])].map(
      (fault) => `${look}: ${fault}`,
    );
  }
  if (!folder) return faultsOf(name);

  const size = page.viewportSize() ?? viewports.phone;
  const faults: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    for (const viewport of [viewports.tablet, viewports.phone]) {
      await page.setViewportSize(viewport);
      // A window as tall as the page keeps the fixed bars at its ends.
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      if ((await page.getByRole('dialog').count()) === 0) await page.setViewportSize({ ...viewport, height });
      const path = join(folder, `${name}-${viewport.width}-${colorScheme}.png`);
      await page.screenshot({ path, animations: 'disabled' });
    }
    await page.setViewportSize(size);
    faults.push(...(await faultsOf(`${name}, ${colorScheme}`)));
  }
  return faults;
}
