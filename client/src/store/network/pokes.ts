import { backoff } from '@kladde/sync-protocol/device/backoff';
import { API } from './http';

export interface Pokes {
  /** Opens the stream now if it is waiting for its next attempt. */
  retry(): void;
  /** Replaces the stream, which may belong to an earlier network or session. */
  reopen(): void;
  close(): void;
}

/** Listens for pokes, by which the server says that there are changes. Opening or losing the stream counts as one. */
export function listenForPokes(userId: string, deviceId: string, onNews: () => void): Pokes {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function close(): void {
    clearTimeout(timer);
    source?.close();
    source = undefined;
  }

  function reopen(): void {
    close();
    let wasOpen = false;
    source = new EventSource(`${API}/sync/events?userId=${userId}&deviceId=${deviceId}`);
    source.addEventListener('poke', onNews);
    source.addEventListener('open', () => {
      wasOpen = true;
      failures = 0;
      onNews();
    });
    // The browser's own retry gives up for good after an answer such as 502.
    source.addEventListener('error', () => {
      close();
      timer = setTimeout(reopen, backoff(++failures, Math.random));
      if (wasOpen) onNews();
    });
  }

  reopen();
  return {
    retry() {
      if (!source) reopen();
    },
    reopen,
    close,
  };
}
