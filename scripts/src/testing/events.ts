/** What a test process tells its runner while a file runs. It travels in the output, and so keeps its order. */
export type TestEvent =
  | { readonly kind: 'started' | 'passed' | 'skipped' | 'assertedNothing'; readonly name: string }
  | { readonly kind: 'failed' | 'hookFailed'; readonly name: string; readonly message: string };

const MARK = '⟪test event⟫';
const EVENT_LINE = new RegExp(`${MARK}(.*)\\n`, 'g');

export function announce(event: TestEvent): void {
  process.stdout.write(`${MARK}${encodeURIComponent(JSON.stringify(event))}\n`);
}

export function eventsIn(output: string): TestEvent[] {
  return [...output.matchAll(EVENT_LINE)].map(([, event = '']) => JSON.parse(decodeURIComponent(event)));
}

export function withoutEvents(output: string): string {
  return output.replace(EVENT_LINE, '');
}
