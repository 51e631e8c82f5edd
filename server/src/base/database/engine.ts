import type pg from 'pg';

export interface Listener {
  notified(payload: string): void;
  /** The connection was lost and is back. What was sent in between is gone. */
  reconnected?: (() => void) | undefined;
}

export interface Connection {
  query(text: string, values: readonly unknown[]): Promise<pg.QueryResult>;
  /** Makes the statement that is running fail. */
  cancel(): void;
  release(): void;
}

/** Calls `onRelease` once the connection has been released, or if it cannot be had. */
export async function withRelease(
  connecting: Promise<Connection>,
  onRelease: () => void,
): Promise<Connection> {
  const connection = await connecting.catch((error: unknown) => {
    onRelease();
    throw error;
  });
  return {
    ...connection,
    release() {
      connection.release();
      onRelease();
    },
  };
}

export interface ConnectionRequest {
  /** The tenant whose share of connections it counts against. Undefined for the server's own work. */
  readonly tenantId?: string | undefined;
  /** Ends the wait for the connection. */
  readonly signal?: AbortSignal | undefined;
  /** It is a part of a long read, and lets other work go first. */
  readonly lowPriority?: boolean | undefined;
}

/** What differs between PGlite and a PostgreSQL server. */
export interface Engine {
  connect(request: ConnectionRequest): Promise<Connection>;
  /** Lends a connection that may read for minutes without holding up anybody. Nothing may be written on it. */
  withReader<T>(
    request: ConnectionRequest,
    work: (connect: () => Promise<Connection>) => Promise<T>,
  ): Promise<T>;
  listen(channel: string, listener: Listener): Promise<void>;
  /** Runs the work while no other process runs such work. It holds a connection throughout, so it is only for start-up. */
  alone<T>(work: () => Promise<T>): Promise<T>;
  /** How many callers wait for a connection. */
  waiting(): number;
  /** Waits for the connections that are in use. */
  close(): Promise<void>;
}
