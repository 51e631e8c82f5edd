import { sql } from 'kysely';
import type { Database } from '../../base/database/database';

/** The most sign-ins, and the most devices, that are kept for one user. */
const MAX_PER_USER = 200;

interface Owner {
  readonly tenantId: string;
  readonly id: string;
}

/** Ends the sign-ins that were used longest ago. Their devices keep their work, and send it after the next sign-in. */
export async function endSurplusSignIns({ system }: Database, { tenantId, id }: Owner): Promise<void> {
  await sql`
    delete from sign_ins where token_hash in (
      select token_hash from sign_ins where tenant_id = ${tenantId} and user_id = ${id}
      order by last_used_at desc offset ${MAX_PER_USER}
    )
  `.execute(system);
}

/** A device is listed again when it calls. One that is revoked or signed in is never forgotten. */
export async function forgetSurplusDevices({ system }: Database, { tenantId, id }: Owner): Promise<void> {
  const ofUser = sql`tenant_id = ${tenantId} and user_id = ${id}`;
  await sql`
    delete from devices where ${ofUser} and id in (
      select id from devices where ${ofUser} and revoked_at is null
        and id not in (select device_id from sign_ins where ${ofUser} and device_id is not null)
      order by last_contact_at desc offset ${MAX_PER_USER}
    )
  `.execute(system);
}
