import { mailedTables } from '@kladde/shared/company/mail/operations';
import { sql } from 'kysely';
import { PRESENCE_LOCK } from '../../base/database/locks';
import { every } from '../../base/hourly';
import type { Services } from '../services';
import { type MailingKey, noteFailure, Overtaken, stateOf, unlessOvertaken } from './mailing-state';

const POLL_MS = 10_000;

/** The e-mails under way that no other living process is sending. */
async function unclaimed({ database }: Services): Promise<MailingKey[]> {
  const selects = mailedTables.map(
    (table) => sql`
      select ${table}::text as table, tenant_id, id, mailing->>'id' as mailing_id, mailing->>'startedBy' as user_id
      from ${sql.table(table)}, jsonb_array_elements(mailings) as mailing
      where mailings @> '[{"status": "sending"}]' and mailing->>'status' = 'sending' and not exists (
        select from pg_locks
        where locktype = 'advisory' and classid = ${PRESENCE_LOCK} and objid <> ${database.processNumber}
          and objid::text = mailing->>'process'
      )`,
  );
  return (await sql<MailingKey>`${sql.join(selects, sql` union all `)}`.execute(database.system)).rows;
}

/** Nobody knows how far an e-mail had got when its process died. */
export async function noteInterruptedMailings(services: Services): Promise<void> {
  const isOurs = ({ mailingId }: MailingKey): boolean => services.outgoingMail.isSending(mailingId);
  for (const key of await unclaimed(services)) {
    if (isOurs(key)) continue;
    await unlessOvertaken(
      noteFailure(services, key, 'unknown', async (_, trx) => {
        if (isOurs(key) || (await stateOf(trx, key)) !== 'sending') throw new Overtaken();
      }),
    );
  }
}

/** Looks now and then every few seconds. Gives the function that stops it. */
export function watchMailings(services: Services): () => Promise<void> {
  return every(
    POLL_MS,
    () => noteInterruptedMailings(services),
    (error) => services.log.error({ err: error }, 'The e-mails under way are out of reach.'),
  ).stop;
}
