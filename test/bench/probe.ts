import type { Page } from 'playwright-core';
import { type Device, type DeviceOptions, openDevice } from '../support/browser';
import { WAIT_MS } from './api';

const REST_MS = 1000;
const REACTION_MS = 2 * 60_000;

/** An element that matches the selector, and holds the text. */
export interface Sight {
  readonly selector: string;
  readonly text?: string;
  /** The element, or the link in it, is tapped as soon as it is painted. */
  readonly taps?: boolean;
}

/** Times are milliseconds since 1970, so those of two browsers on one machine can be compared. */
interface Probe {
  /** When the first frame with each sight was painted. */
  readonly seen: Record<string, number>;
  /** When the last event of each type happened. */
  readonly events: Record<string, number>;
  /** From each key to the frame that follows its input. */
  readonly keystrokes: number[];
  readonly longTasks: number[];
  watch(name: string, sight: Sight): void;
}

declare global {
  var probe: Probe;
}

/** Runs in the page, so that no time includes the way to the browser and back. */
function installProbe(sights: Record<string, Sight>): void {
  const now = (): number => performance.timeOrigin + performance.now();
  function afterPaint(then: () => void): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    requestAnimationFrame(() => port2.postMessage(null));
  }
  function watch(name: string, { selector, text = '', taps }: Sight): void {
    delete probe.seen[name];
    delete probe.events.online;
    const isShown = (node: Element): boolean =>
      node.textContent?.includes(text) === true && !node.closest('.kept-screen + #app');
    const find = (): Element | undefined => [...document.querySelectorAll(selector)].find(isShown);
    const observer = new MutationObserver(() => {
      if (!find()) return;
      observer.disconnect();
      afterPaint(() => {
        probe.seen[name] = now();
        if (taps) (find()?.closest('a') ?? find()?.querySelector('a'))?.click();
      });
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  globalThis.probe = { seen: {}, events: {}, keystrokes: [], longTasks: [], watch };
  performance.setResourceTimingBufferSize(10_000);
  for (const [name, sight] of Object.entries(sights)) watch(name, sight);
  function note({ type, timeStamp }: Event): void {
    probe.events[type] = performance.timeOrigin + timeStamp;
  }
  for (const type of ['click', 'keydown', 'online']) addEventListener(type, note, true);
  addEventListener(
    'input',
    () => {
      const pressed = probe.events.keydown;
      if (pressed) afterPaint(() => probe.keystrokes.push(now() - pressed));
    },
    true,
  );
  new PerformanceObserver((tasks) =>
    probe.longTasks.push(...tasks.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

/** Opens a path with the probe, which looks out for these sights from the first byte on. */
export async function visit(device: Device, path: string, sights: Record<string, Sight> = {}): Promise<void> {
  await device.page.addInitScript(installProbe, sights);
  await device.page.goto(path);
}

export function watch(page: Page, name: string, sight: Sight): Promise<void> {
  return page.evaluate(([name, sight]) => probe.watch(name, sight), [name, sight] as const);
}

export async function seenAt(page: Page, name: string, timeout = WAIT_MS): Promise<number> {
  const options = { polling: 100, timeout };
  return Number(await (await page.waitForFunction((name) => probe.seen[name], name, options)).jsonValue());
}

/** From the last event of a type in one page to a sight, which may be in another. */
export async function timeFrom(
  type: 'click' | 'online',
  source: Page,
  name: string,
  target = source,
): Promise<number> {
  const end = await seenAt(target, name, REACTION_MS);
  const start = await source.evaluate((type) => probe.events[type], type);
  if (!start || start > end) throw new Error(`"${name}" was seen with no ${type} event before it.`);
  return end - start;
}

/** Quits the browser, and times a new one with no network from the navigation to each sight. */
export async function coldStart<Name extends string>(
  device: Device,
  path: string,
  sights: Record<Name, Sight>,
  slowdown = 1,
): Promise<Record<Name, number>> {
  await device.goOffline();
  // Nobody quits in the very moment in which a page has been drawn.
  await device.page.waitForTimeout(REST_MS);
  const page = await device.reopen('about:blank');
  const session = await device.context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await visit(device, path, sights);
  const times: Record<string, number> = {};
  for (const name of Object.keys(sights))
    times[name] =
      (await seenAt(page, name, REACTION_MS)) - (await page.evaluate(() => performance.timeOrigin));
  return times;
}

/** A new browser with an empty profile, for the time of the work. */
export async function withDevice<Result>(
  server: { readonly url: string },
  viewport: DeviceOptions['viewport'],
  work: (device: Device) => Promise<Result>,
): Promise<Result> {
  const device = await openDevice(server, { viewport, keptScreens: true });
  try {
    return await work(device);
  } finally {
    await device.close();
  }
}
