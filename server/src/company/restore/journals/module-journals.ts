import type { Reader } from '@kladde/shared/base/define-operation';
import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import type { Module, Right } from '@kladde/shared/base/rights';
import type { Records, TableName } from '@kladde/shared/base/tables';
import type { JournalEntry } from '@kladde/shared/company/restore/records';
import type { Layer, Write } from '@kladde/sync-protocol/layer';
import type { Trx } from '../../../base/database/schema';
import type { StalledOperation } from '../../sync/schema';
import type { LostOperation } from './journal';

export type Journal = { [Name in TableName]: Records[Name] extends JournalEntry ? Name : never }[TableName];

/** Brings a module's online operations back after a restore. No outbox holds them, so they are entered here. */
export interface ModuleJournal {
  readonly module: Module;
  readonly table: Journal;
  /** Only a user with this right can hand an entry back. */
  readonly right: Right;
  /** Unchanged rows that have to come back along with these writes. */
  rowsToKeep(tx: Reader, writes: readonly Write[]): Promise<Write[]>;
  /** Makes the writes again in the layer. It throws a `Refusal` if they do not fit. */
  rewrite(trx: Trx, layer: Layer, lost: LostOperation, now: string): Promise<void>;
  /** When each of the records that refuse this replay became final. */
  finalSince(tx: Reader, replay: StalledOperation): Promise<string[]>;
  /** The rows that these writes point at and that no outbox has brought back. */
  missingParents(trx: Trx, tenantId: string, writes: readonly Write[]): Promise<Write[]>;
  /** What an administrator needs to bring those rows back. */
  readonly parentRights: readonly Right[];
}

export const moduleJournals = defineExtensionPoint<ModuleJournal>();

export function journalOf(module: string | undefined): ModuleJournal | undefined {
  return moduleJournals.all().find((journal) => journal.module === module);
}

export function journals(): Journal[] {
  return ['accessJournal', ...moduleJournals.all().map(({ table }) => table)];
}

export function isJournal(table: string): table is Journal {
  return journals().some((journal) => journal === table);
}
