import { randomUUID } from 'node:crypto';
import { tables } from '@kladde/shared/base/area';
import type { Operation } from '@kladde/shared/base/define-operation';
import { type Actor, type Right, rights } from '@kladde/shared/base/rights';
import { editsBehind } from '@kladde/shared/billing/after-restore';
import type { Journal, JournalEntry } from '@kladde/shared/company/restore/records';
import { subjectOf } from '@kladde/sync-protocol/execute';
import type { Layer, Write } from '@kladde/sync-protocol/layer';
import type { Job } from '@kladde/sync-protocol/operation';
import { readerOf } from '@kladde/sync-protocol/transaction';
import type { Trx } from '../../base/database/schema';
import type { AccessChange } from '../audit/access-log';
import { Ledger } from '../operations/ledger';
import type { Receipt } from '../sync/schema';
import { type AccessState, type AccessTopic, readAccess } from './access-state';
import { encrypt, type Heading } from './encryption';
import type { Erasure } from './schema';

export interface LostOperation {
  readonly kind: 'billing' | 'people';
  readonly receipt: Omit<Receipt, 'seq'>;
  readonly writes: readonly Write[];
  readonly jobs: readonly Job[];
}

export interface LostAccessChange {
  readonly kind: 'access';
  readonly at: string;
  readonly state: AccessState;
  /** What the audit log said of it. */
  readonly audited?: { readonly userId: string; readonly change: AccessChange } | undefined;
}

export type LostChange =
  LostOperation | LostAccessChange | { readonly kind: 'erasure'; readonly erasure: Erasure };

/** What an entry says. Only a user who holds `rights` can hand it back, or the one whom it is about if it is personal. */
export interface JournalContent {
  readonly change: LostChange;
  readonly rights: readonly Right[];
}

const rightsFor: Record<AccessTopic, readonly Right[]> = {
  password: rights,
  secondFactor: rights,
  signIns: rights,
  device: ['sync.manage'],
  webhook: ['settings.manage'],
};

function entryWrite(
  ledger: Ledger,
  table: Journal,
  { at, ...named }: Journalled['heading'],
  content: JournalContent,
): Write {
  const heading = { ...named, position: `${at} ${String(ledger.seq).padStart(16, '0')}` };
  const secretContent = encrypt(ledger.history.secret, table, heading, JSON.stringify(content));
  const after: JournalEntry = { ...heading, version: 1, secretContent };
  return { table, id: heading.id, before: undefined, after };
}

/** What waits in an outbox comes back from there, and so needs no journal. */
function kindOf({ reach, module, subject }: Operation): LostOperation['kind'] | undefined {
  if (!reach) return undefined;
  if (module === 'billing') return 'billing';
  return subject === 'users' || subject === 'roles' ? 'people' : undefined;
}

interface Journalled {
  readonly table: Journal;
  readonly heading: Omit<Heading, 'position'> & { readonly at: string };
  readonly content: JournalContent;
}

/** What to enter for an operation of billing, or on users and roles. `rows` are as it leaves them. */
export async function journalledOf(
  rows: Layer,
  operation: Operation,
  actor: Actor,
  done: Omit<LostOperation, 'kind'>,
): Promise<Journalled | undefined> {
  const kind = kindOf(operation);
  if (!kind || done.writes.length === 0) return undefined;
  const { clientOpId: id, receivedAt: at, payload } = done.receipt;
  const subjectId = subjectOf(operation, JSON.parse(payload))?.id ?? id;
  const heading = { id, at, topic: operation.type, subjectId };
  if (kind === 'people') {
    // Whoever made the change had authority over the people in it, which somebody with fewer rights may lack.
    return { table: 'accessJournal', heading, content: { change: { kind, ...done }, rights: actor.rights } };
  }
  const edits = await editsBehind(readerOf(tables, rows), done.writes);
  const change = { kind, ...done, writes: [...done.writes, ...edits] };
  return { table: 'billingJournal', heading, content: { change, rights: ['billing.write'] } };
}

export function journalOperation(ledger: Ledger, { table, heading, content }: Journalled): void {
  ledger.addWrites([entryWrite(ledger, table, heading, content)]);
}

/** Enters the present state of a credential, device or webhook, in the transaction that has changed it. */
export async function journalAccess(
  trx: Trx,
  topic: AccessTopic,
  subjectId: string,
  { at, audited }: Pick<LostAccessChange, 'at' | 'audited'>,
): Promise<void> {
  const ledger = await Ledger.open(trx, () => false);
  const change = { kind: 'access', at, audited, state: await readAccess(trx, topic, subjectId) } as const;
  const heading = { id: randomUUID(), at, topic, subjectId };
  ledger.addWrites([entryWrite(ledger, 'accessJournal', heading, { change, rights: rightsFor[topic] })]);
  await ledger.store();
}

export const ERASURE_TOPIC = 'erasure';

export function journalErasure(ledger: Ledger, erasure: Erasure): void {
  const heading = { id: randomUUID(), at: erasure.erasedAt, topic: ERASURE_TOPIC, subjectId: erasure.id };
  const change = { kind: 'erasure', erasure } as const;
  ledger.addWrites([entryWrite(ledger, 'accessJournal', heading, { change, rights: ['privacy.manage'] })]);
}

/** The entries stay without their content, so that a device's old copy is known and has no second effect. */
export function emptyEntries(ledger: Ledger, table: Journal, entries: readonly JournalEntry[]): void {
  for (const before of entries.filter(({ secretContent }) => secretContent !== null)) {
    const after = { ...before, version: before.version + 1, secretContent: null };
    ledger.addWrites([{ table, id: before.id, before, after }]);
  }
}

export async function emptyEntriesAbout(ledger: Ledger, personId: string): Promise<void> {
  const entries = await readerOf(tables, ledger.rows).accessJournal.list('subjectId', personId);
  emptyEntries(
    ledger,
    'accessJournal',
    entries.filter(({ topic }) => topic !== ERASURE_TOPIC),
  );
}
