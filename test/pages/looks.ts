import type { Page } from 'playwright-core';
import { viewports } from '../support/browser';
import { isTooWide, seriousFindings } from '../support/inspect-page';

const MAX_PICTURE_HEIGHT = 4400;

/** Size and colour do not depend on each other, and a tablet has no element that both others lack. */
const looks = [
  { size: 'desktop', isDark: false, withAxe: true },
  { size: 'tablet', isDark: true, withAxe: false },
  { size: 'phone', isDark: true, withAxe: true },
] as const;

/** Text that leaves its box, or is cut off by it without an ellipsis. */
function spilledTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    // Where line breaks are kept, the space that ends a line hangs over the edge.
    const HANGING_SPACE = 5;
    const root = document.querySelector('[role="dialog"]') ?? document.body;
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const spilled = new Set<string>();
    while (texts.nextNode()) {
      const text = texts.currentNode;
      range.selectNode(text);
      const { right, width } = range.getBoundingClientRect();
      if (width === 0 || !text.parentElement?.checkVisibility()) continue;
      for (let box: Element | null = text.parentElement; box; box = box.parentElement) {
        const { display, overflowX, textOverflow, clipPath, position } = getComputedStyle(box);
        if (/auto|scroll/.test(overflowX) || textOverflow === 'ellipsis' || clipPath !== 'none') break;
        if (display === 'inline' || display === 'contents') continue;
        if (right > box.getBoundingClientRect().right + HANGING_SPACE) {
          spilled.add(
            `"${text.textContent?.slice(0, 30)}" leaves ${box.localName}.${box.classList[0] ?? ''}`,
          );
          break;
        }
        if (position === 'absolute' || position === 'fixed') break;
      }
    }
    return [...spilled];
  });
}

export interface LookOptions {
  /** Dark for light, and light for dark. */
  readonly invert: boolean;
}

/** Gives a function that takes what the page shows through every look, saves the pictures and gives the faults. */
export async function prepareLooks(
  page: Page,
  { invert }: LookOptions,
): Promise<(file: string) => Promise<string[]>> {
  const devTools = await page.context().newCDPSession(page);

  async function takeOn({ size, isDark }: (typeof looks)[number]): Promise<void> {
    await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: size !== 'desktop' });
    await page.emulateMedia({ colorScheme: isDark === invert ? 'light' : 'dark' });
    await page.setViewportSize(viewports[size]);
  }

  return async (file) => {
    const faults: string[] = [];
    for (const look of looks) {
      await takeOn(look);
      const height = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        scrollTo(0, 0);
        return document.querySelector('[role="dialog"]')
          ? innerHeight
          : document.documentElement.scrollHeight;
      });
      const found = [
        ...((await isTooWide(page)) ? ['too wide'] : []),
        ...(await spilledTexts(page)),
        ...(look.withAxe ? (await seriousFindings(page)).map((finding) => `axe ${finding}`) : []),
      ];
      faults.push(...found.map((fault) => `${look.size}: ${fault}`));
      // A window as tall as the page keeps the fixed bars at its ends.
      await page.setViewportSize({ ...viewports[look.size], height: Math.min(height, MAX_PICTURE_HEIGHT) });
      await page.screenshot({ path: `${file}.${look.size}.jpg`, quality: 85 });
    }
    await takeOn(looks[0]);
    return faults;
  };
}
