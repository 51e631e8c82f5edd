import { entryOf } from '@kladde/sync-protocol/maps';
import { sql } from 'kysely';
import type { Database } from '../../base/database/database';

const CHANNEL = 'kladde_changes';

/** Tells the devices of a tenant that there is something to pull. It says nothing of what. */
export interface Pokes {
  /** `poked` is told how many of the tenant's devices listen to this process. */
  subscribe(tenantId: string, poked: (listeners: number) => void): () => void;
}

/** An expression on a row of `tenants`. PostgreSQL delivers it to every server process, if the transaction commits. */
export const poke = sql`pg_notify(${CHANNEL}, tenants.id::text)`;

export async function listenForChanges(database: Database): Promise<Pokes> {
  const subscribers = new Map<string, Set<(listeners: number) => void>>();
  const pokeTenant = (tenantId: string): void => {
    const listeners = subscribers.get(tenantId) ?? new Set();
    for (const poked of listeners) poked(listeners.size);
  };
  const pokeEveryone = (): void => {
    for (const tenantId of subscribers.keys()) pokeTenant(tenantId);
  };
  await database.listen(CHANNEL, pokeTenant, pokeEveryone);

  return {
    subscribe(tenantId, poked) {
      const pokes = entryOf(subscribers, tenantId, () => new Set()).add(poked);
      return () => {
        pokes.delete(poked);
        if (pokes.size === 0) subscribers.delete(tenantId);
      };
    },
  };
}
