import {
  type Context as AnyContext,
  type Operation as AnyOperation,
  operationsOn,
} from '@kladde/sync-protocol/operation';
import type { Reaction as AnyReaction } from '@kladde/sync-protocol/reaction';
import type { Reader as AnyReader, Transaction } from '@kladde/sync-protocol/transaction';
import type * as v from 'valibot';
import type { Actor } from './rights';
import type { Tables } from './tables';

export type Tx = Transaction<Tables>;
export type Reader = AnyReader<Tables>;
export type Context = AnyContext<Actor>;
export type Reaction = AnyReaction<Tables, Actor>;
export type Operation<Payload extends v.GenericSchema = v.GenericSchema> = AnyOperation<
  Tables,
  Actor,
  Payload
>;

export const defineOperation = operationsOn<Tables, Actor>();

/** For an operation that only the server's own code runs, whatever rights and modules its actor has by then. */
export const byTheServer = { right: 'authenticated', reach: 'internal', onStale: 'append' } as const;
