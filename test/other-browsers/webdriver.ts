import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '@kladde/scripts/testing/postgres';
import { until } from '../support/until';
import type { Engine } from './engines';

type Json = ReturnType<typeof JSON.parse>;

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const WAIT_MS = 120_000;
/** The page has not caught up yet. */
const PASSING = /^(stale element reference|element not interactable|element click intercepted)/;

async function call(method: string, url: string, body?: object): Promise<Json> {
  const headers = { 'content-type': 'application/json' };
  const { value } = await (await fetch(url, { method, headers, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** One window, driven by the W3C WebDriver protocol. Elements are named by XPath, and waited for. */
export class Browser {
  private constructor(
    private readonly session: string,
    readonly version: string,
    private readonly stopDriver: () => Promise<void>,
  ) {}

  /** Everything that the browser writes goes to `home`. */
  static async open({ command: [program, ...args], capabilities }: Engine, home: string): Promise<Browser> {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const env = { ...process.env, HOME: home };
    // In a group of its own, so that its browser and its display end with it.
    const driver = spawn(program, [...args, `--port=${port}`], { env, detached: true, stdio: 'ignore' });
    const exited = once(driver, 'exit');
    const end = (): boolean => driver.exitCode === null && process.kill(-driver.pid);
    process.once('exit', end);
    async function stop(): Promise<void> {
      process.off('exit', end);
      end();
      await exited;
    }
    try {
      await until(() => driver.exitCode !== null || call('GET', `${url}/status`).catch(() => false));
      const alwaysMatch = { ...capabilities, timeouts: { implicit: WAIT_MS, script: WAIT_MS } };
      const opened = await call('POST', `${url}/session`, { capabilities: { alwaysMatch } });
      return new Browser(`${url}/session/${opened.sessionId}`, opened.capabilities.browserVersion, stop);
    } catch (error) {
      await stop();
      throw error;
    }
  }

  post(path: string, body: object = {}): Promise<Json> {
    return call('POST', this.session + path, body);
  }

  /** Runs a function in the page. It sees nothing of this process but its arguments. */
  run(script: (...args: Json[]) => unknown, ...args: unknown[]): Promise<Json> {
    // tsx wraps named functions in `__name`.
    const source = `const __name = (named) => named; return (${script})(...arguments);`;
    return this.post('/execute/sync', { script: source, args });
  }

  /** WebDriver's own is a forced reload in Firefox, which passes the service worker by. */
  async reload(): Promise<void> {
    await this.run(() => {
      document.body.dataset.old = '';
      setTimeout(() => location.reload());
    });
    // A script fails while its page is being replaced.
    await until(() => this.run(() => !('old' in document.body.dataset)).catch(() => false));
  }

  find(xpath: string): Promise<Json> {
    return this.post('/element', { using: 'xpath', value: xpath }).catch((cause) => {
      throw new Error(`The page does not show ${xpath}`, { cause });
    });
  }

  async #act(xpath: string, action: string, body?: object): Promise<void> {
    await until(async () => {
      try {
        const element = await this.find(xpath);
        await this.run((target) => target.scrollIntoView({ block: 'center', behavior: 'instant' }), element);
        await this.post(`/element/${element[ELEMENT]}/${action}`, body);
        return true;
      } catch (error) {
        if (!PASSING.test(error.message)) throw error;
        return false;
      }
    });
  }

  click(xpath: string): Promise<void> {
    return this.#act(xpath, 'click');
  }

  /** Into a file input, the text is a file's path. */
  type(xpath: string, text: string): Promise<void> {
    return this.#act(xpath, 'value', { text });
  }

  /** One stroke through points that are counted from the element's middle. */
  async draw(xpath: string, points: readonly (readonly [number, number])[]): Promise<void> {
    const origin = await this.find(xpath);
    await this.run((target) => target.scrollIntoView({ block: 'center', behavior: 'instant' }), origin);
    const [start, ...moves] = points.map(([x, y]) => ({ type: 'pointerMove', origin, x, y, duration: 50 }));
    const actions = [start, { type: 'pointerDown', button: 0 }, ...moves, { type: 'pointerUp', button: 0 }];
    await this.post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await call('GET', `${this.session}/screenshot`), 'base64');
  }

  async close(): Promise<void> {
    await call('DELETE', this.session).finally(this.stopDriver);
  }
}
