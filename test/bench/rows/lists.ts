import type { Page } from 'playwright-core';
import { firstSync, orderList } from '../app';
import { figure, type Line, repeat, within } from '../figures';
import { type Sight, seenAt, timeFrom, watch, withDevice } from '../probe';
import { requireConverged } from '../same-data';
import type { Stage } from '../stage';

/** By then the app has loaded what it puts off at its start. */
const START_MS = 1500;
const billingList: Sight = { selector: '.billing-list tr[aria-rowindex="2"]', text: '€' };

async function timeClick(page: Page, target: string, sight: Sight): Promise<number> {
  await watch(page, 'shown', sight);
  await page.locator(target).click();
  return timeFrom('click', page, 'shown');
}

/** After a start of the app on a page that shows no record. */
async function timeFirstVisit(page: Page, path: string, sight: Sight): Promise<number> {
  await page.goto('/nowhere');
  await seenAt(page, 'saved');
  await page.waitForTimeout(START_MS);
  return timeClick(page, `.sidebar a[href="${path}"]`, sight);
}

export async function measureLists(stage: Stage): Promise<Line[]> {
  const business = await stage.large();
  const whole: Sight = { selector: `table[aria-rowcount="${business.orders.length + 1}"]` };
  const runs = await withDevice(business, 'desktop', async (device) => {
    const { page } = device;
    await firstSync(device, business.office, '/nowhere');
    const times = await repeat(stage.runs, async () => ({
      billing: await timeFirstVisit(page, '/billing', billingList),
      orders: await timeFirstVisit(page, '/orders', orderList),
      sorted: await timeClick(page, 'th:first-child button', whole),
    }));
    await requireConverged(page, business.office);
    return times;
  });
  const of = (list: keyof (typeof runs)[number]) => figure(runs.map((run) => run[list]));
  const open = business.orders.filter(({ isOpen }) => !isOpen).length.toLocaleString('en');
  return [
    { work: "The order list's first rows, ten times the size", kladde: of('orders'), targets: [] },
    { work: 'Reading and sorting all of its orders', kladde: of('sorted'), targets: [] },
    {
      work: `The billing list's first rows, ${open} open records`,
      kladde: of('billing'),
      targets: [within(of('billing'), 1, 'the order list', of('orders'))],
    },
  ];
}
