interface Leadership {
  /** Takes the lead if this tab is visible: a hidden leader may be throttled or frozen. */
  claim(): void;
}

/**
 * Elects one tab until the signal ends it. An insecure origin has no locks, so there each visible tab
 * leads, which receipts make harmless.
 */
export function elect(name: string, onChange: (leads: boolean) => void, signal: AbortSignal): Leadership {
  const isVisible = (): boolean => document.visibilityState === 'visible';
  let leads = false;
  let attempt = new AbortController();

  function become(leader: boolean): void {
    if (leads === leader) return;
    leads = leader;
    onChange(leader);
  }

  function request(steal: boolean): void {
    attempt.abort();
    attempt = new AbortController();
    const own = attempt.signal;
    const hold = async (): Promise<void> => {
      if (own.aborted) return;
      become(true);
      await new Promise((resolve) => own.addEventListener('abort', resolve));
    };
    navigator.locks.request(name, steal ? { steal } : { signal: own }, hold).catch((error: unknown) => {
      if (own.aborted) return;
      const wasStolen = error instanceof DOMException && error.name === 'AbortError';
      become(!wasStolen);
      if (wasStolen) request(false);
      else console.warn('This tab cannot take a lock, and leads without one.', error);
    });
  }

  function claim(): void {
    if (!('locks' in navigator)) become(isVisible());
    else if (!leads && isVisible()) request(true);
  }

  signal.addEventListener('abort', () => {
    attempt.abort();
    become(false);
  });
  document.addEventListener('visibilitychange', claim, { signal });
  if ('locks' in navigator) request(isVisible());
  else queueMicrotask(claim);
  return { claim };
}
