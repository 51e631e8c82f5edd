/** A sender that is frozen never stops, so the next one waits no longer than this. */
const HANDOVER_MS = 1000;

/**
 * The lead changes hands at once, while the former leader may still have a request or a write under way. This
 * resolves when that one has stopped, with the function to call when the new leader has stopped in turn.
 */
export function becomeSender(name: string): Promise<() => void> {
  if (!('locks' in navigator)) return Promise.resolve(() => undefined);
  return new Promise((resolve) => {
    const patience = new AbortController();
    const timer = setTimeout(() => {
      patience.abort();
      request({ steal: true });
    }, HANDOVER_MS);

    function hold(): Promise<void> {
      clearTimeout(timer);
      return new Promise((release) => resolve(release));
    }

    function request(options: LockOptions): void {
      navigator.locks.request(`${name}.sender`, options, hold).catch((error: unknown) => {
        if (error instanceof DOMException && error.name === 'AbortError') return;
        console.warn('This sender cannot take a lock, and sends without one.', error);
        void hold();
      });
    }

    request({ signal: patience.signal });
  });
}
