import type { Page } from 'playwright-core';
import { NOW, type World } from '../../contract/world';
import { addressOf, pagePaths } from '../../pages/addresses';
import { allSaved, type Device, submitSignIn } from '../../support/browser';
import type { ApiClient } from '../../support/client';
import { WAIT_MS } from '../api';
import { withDevice } from '../probe';

/** A page counts as drawn when it has not changed for so long. A timer's next second is further off. */
const QUIET_MS = 500;
/** A page that takes longer is timed twice, and the lower time counts. */
const DOUBTFUL_MS = 150;
/** By then the app has loaded what it puts off at its start. */
const START_MS = 1200;
/** It shows no record. */
const EMPTY_PAGE = '/nowhere';
/** What the dashboard links to. */
const filteredPaths = ['/orders?status=open', '/orders?status=overdue', '/billing?tab=billed'];

export interface PageTime {
  readonly name: string;
  readonly ms: number;
}

/** Runs in the page. The world's clock stands still in the past. */
function turnBackClock(now: string): void {
  const shift = Date.parse(now) - Date.now();
  const shifted = (Real: DateConstructor): number => Real.now() + shift;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [shifted(Real)]),
    get: (Real, key) => (key === 'now' ? () => shifted(Real) : Reflect.get(Real, key)),
  });
}

/** Runs in the page. From the click on a link until the frame after the page's last change. */
function timeVisit([href, quietMs]: readonly [string, number]): Promise<number> {
  const { fetch } = globalThis;
  let [drawnAt, requests] = [0, 0];
  globalThis.fetch = (...given) => {
    requests++;
    return fetch(...given).finally(() => requests--);
  };
  const isTicking = ({ target }: MutationRecord): boolean =>
    Boolean(
      (target instanceof Element ? target : target.parentElement)?.closest('[role="timer"], .sync-indicator'),
    );
  function noteFrame(): void {
    drawnAt = Number.POSITIVE_INFINITY;
    requestAnimationFrame(() =>
      setTimeout(() => {
        drawnAt = performance.now();
      }),
    );
  }
  new MutationObserver((changes) => changes.every(isTicking) || noteFrame()).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  const start = performance.now();
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  link.click();
  link.remove();
  return new Promise((resolve) => {
    let quietChecks = 0;
    // Checks are counted, since a long task would otherwise pass for a quiet time.
    setInterval(() => {
      const isQuiet =
        requests === 0 && performance.now() - drawnAt > quietMs / 10 && document.querySelector('h1');
      quietChecks = isQuiet ? quietChecks + 1 : 0;
      if (quietChecks === 10) resolve(drawnAt - start);
    }, quietMs / 10);
  });
}

/** After a start of the app, so that no earlier page has read anything for it. */
async function timeFirstVisit(page: Page, address: string): Promise<number> {
  await page.goto(address.startsWith('/field') ? `/field${EMPTY_PAGE}` : EMPTY_PAGE);
  await allSaved(page);
  await page.waitForTimeout(START_MS);
  return page.evaluate(timeVisit, [address, QUIET_MS] as const);
}

async function timePaths(device: Device, user: ApiClient, paths: readonly string[]): Promise<PageTime[]> {
  const { page, context } = device;
  context.setDefaultTimeout(WAIT_MS);
  await context.addInitScript(turnBackClock, NOW);
  await page.goto('/login');
  await device.precached();
  await submitSignIn(page, user);
  await allSaved(page);
  const times: PageTime[] = [];
  for (const name of paths) {
    const address = await addressOf(name, user, {});
    if (!address) continue;
    const first = await timeFirstVisit(page, address);
    times.push({
      name,
      ms: first > DOUBTFUL_MS ? Math.min(first, await timeFirstVisit(page, address)) : first,
    });
  }
  return times;
}

/** The field's pages as a technician on a tablet, and the others as the administrator. */
export async function measurePages(world: World, isWanted: (path: string) => boolean): Promise<PageTime[]> {
  const { administrator, technician } = world.people;
  const paths = [...new Set([...pagePaths, ...filteredPaths])].filter(
    (path) => path !== EMPTY_PAGE && isWanted(path),
  );
  const inField = paths.filter((path) => path.startsWith('/field'));
  const inOffice = paths.filter((path) => !inField.includes(path));
  return [
    ...(await withDevice(world, 'desktop', (device) => timePaths(device, administrator, inOffice))),
    ...(await withDevice(world, 'tablet', (device) => timePaths(device, technician, inField))),
  ];
}
