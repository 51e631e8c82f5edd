import { openServices } from '@kladde/server/app/services';
import { readSettings } from '@kladde/server/base/settings';
import { Runner } from '@kladde/server/company/operations/runner';
import type { Services } from '@kladde/server/company/services';
import { mergeChanges } from '@kladde/sync-protocol/merge';
import { sql } from 'kysely';
import { freshDatabase, type TestDatabase } from '../support/database';

/** A note with this text makes the database throw, as a fault of ours would. */
export const POISON = 'This note makes the server throw';

export const safeguards = [
  'receipts',
  'seqLock',
  'cursorAfterRecords',
  'scopeRemoval',
  'replayAfterRestore',
  'paragraphMerge',
] as const;
export type Safeguard = (typeof safeguards)[number];

const poisonTrigger = `
  create function refuse() returns trigger language plpgsql as 'begin raise exception ''poison''; end';
  create trigger poison before insert on notes for each row when (new.text = '${POISON}') execute function refuse();
`;

const dropReceipts = `
  create function skip() returns trigger language plpgsql as 'begin return null; end';
  create trigger forget before insert on receipts for each row execute function skip();
`;

/** Takes a long text whole from whoever comes last, where it should merge the paragraphs. */
class CarelessRunner extends Runner {
  override deliver(...[tenantId, submissions, precondition]: Parameters<Runner['deliver']>) {
    function mergeWith(row, changes, options) {
      const taken = Object.entries(changes).map(([field, change]) => [
        field,
        String(change?.from).includes('\n') ? { ...change, from: row[field] } : change,
      ]);
      return mergeChanges(row, Object.fromEntries(taken), options);
    }
    return super.deliver(
      tenantId,
      submissions.map((submission) => ({ ...submission, mergeWith })),
      precondition,
    );
  }
}

/** The real services on a real PostgreSQL, with the levers that a run needs. Each run has a tenant of its own. */
export class Backend {
  services: Services;
  /** Set to hold up the next writer once it has read the tenant's `seq`. */
  holdWriter: (() => Promise<void>) | undefined;
  #remove: () => Promise<void>;

  constructor(readonly without?: Safeguard) {}

  async open(given?: TestDatabase): Promise<this> {
    const { environment, remove } = given ?? (await freshDatabase({ postgres: true }));
    const services = await openServices({ ...readSettings(environment), logLevel: 'silent' });
    const plugin = this.#lockPlugin();
    const database = {
      ...services.database,
      forTenant: (tenantId, work, options) =>
        services.database.forTenant(tenantId, (trx) => work(trx.withPlugin(plugin)), options),
    };
    this.services = { ...services, database };
    this.#remove = remove;

    await this.#query(poisonTrigger + (this.without === 'receipts' ? dropReceipts : ''));
    return this;
  }

  async close(): Promise<void> {
    await this.services.close();
    await this.#remove();
  }

  /** The services on a run's own clock and ids. Jobs make previews and PDFs, which are not part of sync. */
  servicesAt(now: () => number, newId = this.services.newId): Services {
    const timed = {
      ...this.services,
      clock: { now: () => new Date(now()) },
      newId,
      jobs: { enqueue() {}, wake() {}, canRun: () => false },
    };
    return { ...timed, runner: new (this.without === 'paragraphMerge' ? CarelessRunner : Runner)(timed) };
  }

  async isSomeoneWaitingForALock(): Promise<boolean> {
    const waiting = await this.#query(`select from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`);
    return waiting.length > 0;
  }

  /** Keeps the tables small, and so a long series as quick as a short one. */
  async empty(): Promise<void> {
    await this.#query('truncate tenants cascade');
  }

  async #query(text: string) {
    return (await sql.raw(text).execute(this.services.database.system.withoutPlugins())).rows;
  }

  #lockPlugin() {
    const locking = new WeakSet();
    return {
      transformQuery: ({ node, queryId }) => {
        if (node.kind !== 'SelectQueryNode' || !node.endModifiers?.length) return node;
        locking.add(queryId);
        return this.without === 'seqLock' ? { ...node, endModifiers: [] } : node;
      },
      transformResult: async ({ result, queryId }) => {
        const hold = locking.has(queryId) ? this.holdWriter : undefined;
        if (hold) {
          this.holdWriter = undefined;
          await hold();
        }
        return result;
      },
    };
  }
}
