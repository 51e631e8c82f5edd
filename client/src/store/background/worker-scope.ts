// TypeScript cannot have the types of a page and of a service worker in one program, and has none of Background Sync.

export interface SyncRegistration extends ServiceWorkerRegistration {
  readonly sync?: { register(tag: string): Promise<void> };
  readonly periodicSync?: { register(tag: string, options: { minInterval: number }): Promise<void> };
}

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: LastingEvent & { addRoutes?(routes: readonly object[]): Promise<void> };
  message: LastingEvent & MessageEvent<{ readonly type?: string } | null>;
  fetch: LastingEvent & { readonly request: Request };
  sync: LastingEvent & { readonly lastChance: boolean };
  periodicsync: LastingEvent;
  notificationclick: LastingEvent & { readonly notification: Notification };
}

interface OpenWindow {
  readonly visibilityState: DocumentVisibilityState;
  focus(): Promise<unknown>;
}

export interface WorkerScope {
  readonly registration: SyncRegistration;
  readonly clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<OpenWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ): void;
  importScripts(url: string): void;
  skipWaiting(): Promise<void>;
  /** Set by the script that holds the engine, once that has been imported. */
  syncInBackground?: (signal: AbortSignal) => Promise<boolean>;
}

export const worker = globalThis as unknown as WorkerScope;

export function openWindows(): Promise<OpenWindow[]> {
  return worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
}
