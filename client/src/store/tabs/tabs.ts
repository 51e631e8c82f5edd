import type { Link } from '@kladde/sync-protocol/device/lanes';

type TabMessage =
  /** The sender has written to the outbox or the replica. */
  | { readonly kind: 'stored' }
  /** The sender has just opened, and asks the leading tab for the link. */
  | { readonly kind: 'opened' }
  | { readonly kind: 'link'; readonly link: Link }
  | { readonly kind: 'hurry' }
  | { readonly kind: 'leaderHidden' };

/** The other tabs of the same user, and the service worker. */
export interface Tabs {
  tell(message: TabMessage): void;
  listen(listener: (message: TabMessage) => void): void;
}

export function joinTabs(name: string, signal: AbortSignal): Tabs {
  const channel = new BroadcastChannel(name);
  signal.addEventListener('abort', () => channel.close());
  return {
    tell(message) {
      if (!signal.aborted) channel.postMessage(message);
    },
    listen(listener) {
      channel.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => listener(data));
    },
  };
}
