import type { DispatchOptions } from '@kladde/sync-protocol/device/dispatch';
import type { Envelope } from '@kladde/sync-protocol/wire';
import { type Accessor, createSignal } from 'solid-js';

type Sent = Pick<Envelope, 'opType' | 'payload' | 'occurredAt'> & Pick<DispatchOptions, 'files'>;

/** An edit that has collided at the tap. Whoever dispatched it waits until the user has chosen. */
export interface OpenCollision {
  readonly sent: Sent;
  settled(): void;
  /** The dispatch fails, with this reason or else with the collision. */
  declined(reason?: unknown): void;
}

export interface Collisions {
  /** The oldest. */
  readonly open: Accessor<OpenCollision | undefined>;
  ask(sent: Sent, collision: unknown): Promise<void>;
}

export function createCollisions(): Collisions {
  const [waiting, setWaiting] = createSignal<readonly OpenCollision[]>([]);
  return {
    open: () => waiting()[0],
    ask: (sent, collision) =>
      new Promise<void>((settled, reject) => {
        const declined = (reason = collision): void => reject(reason);
        setWaiting((all) => [...all, { sent, settled, declined }]);
      }).finally(() => setWaiting((all) => all.filter((open) => open.sent !== sent))),
  };
}
