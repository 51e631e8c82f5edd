import type { Actor, Domain } from '../operation';
import type { Row, RowSource, Tables } from '../table';
import type { DeviceReport } from '../wire';
import type { ReplicaLimits } from './replica/replica';
import type { OutboxStorage, ReplicaStorage } from './storage';
import type { Transport } from './transport';

/** Everything that the engine takes from outside, so that a simulation can stand in for all of it. */
export interface EngineOptions<T extends Tables, A extends Actor> {
  readonly domain: Domain<T, A>;
  readonly deviceId: string;
  readonly outbox: OutboxStorage;
  readonly replica: ReplicaStorage;
  readonly transport: Transport;
  actor(): A;
  /** The wall clock, which may be wrong and may jump. */
  now(): Date;
  /** Milliseconds on a clock that never jumps, for waiting. */
  elapsed(): number;
  random(): number;
  newId(): string;
  /** Names what an operation is about, from the rows that it read and wrote. */
  caption(rows: readonly { readonly table: string; readonly row: Row }[]): string | null;
  /** Names the record that an operation changes. */
  nameOf?(rows: RowSource, table: string, row: Row): Promise<string>;
  /** Whether the server will take the actor's notes on an aggregate even after it has left the device. */
  isOnAggregate?(rows: RowSource, actor: A, root: string): Promise<boolean>;
  describeDevice(): Promise<Pick<DeviceReport, 'appVersion' | 'storage'>>;
  /** Called after each write, so that other tabs can `refresh`. */
  onStored(): void;
  /** A fault of ours or of the storage that no caller waits for. The engine carries on. */
  onFault(error: unknown): void;
  /** Lets the page react to the user in the middle of a long pass over the replica. */
  giveWay?(): Promise<void>;
  readonly replicaLimits?: Partial<ReplicaLimits>;
  /** How many rows a page may have. The default is the server's. */
  readonly pageSize?: number;
}
