import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '@kladde/shared/time-units';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Caller } from '../context/caller';
import { addToCount, dropCount } from '../context/rate-counters';
import type { Services } from '../services';
import { type Mail, sendMail } from './send';

const MAX_MAILS_PER_HOUR = 200;
/** Encoded, this is just under the 25 MB that the common mailboxes take. */
const MAX_ATTACHED_MIB = 17;
/** After this, a sending that has not ended is taken to have died with its process. */
const LONGEST_SENDING_MS = 120_000;
const TURN_POLL_MS = 250;

const phrases = {
  off: {
    de: 'Für diese Installation ist kein E-Mail-Versand eingerichtet (SMTP_URL). Speichern Sie das PDF und senden Sie es selbst.',
    en: 'This installation is not set up to send e-mail (SMTP_URL). Save the PDF and send it yourself.',
  },
  failed: {
    de: 'Der Mailserver hat die E-Mail nicht angenommen. Prüfen Sie die Adresse, oder versuchen Sie es später.',
    en: 'The mail server did not take the e-mail. Check the address, or try again later.',
  },
  tooLarge: {
    de: 'Der Anhang ist größer als {limit} MiB und damit zu groß für eine E-Mail.',
    en: 'The attachment is larger than {limit} MiB, which is too much for an e-mail.',
  },
  tooMany: {
    de: 'Sie können höchstens {limit} E-Mails in der Stunde senden.',
    en: 'You can send at most {limit} e-mails an hour.',
  },
} satisfies Record<string, Phrase>;

/** Whether this call is a repeat: the operation that notes a sending has left its receipt. */
async function wasSent({ database }: Services, { tenantId }: Caller, clientOpId: string): Promise<boolean> {
  const receipts = await database.forTenant(tenantId, (trx) =>
    trx.selectFrom('receipts').select('clientOpId').where('clientOpId', '=', clientOpId).execute(),
  );
  return receipts.length > 0;
}

/** Sends a document to a customer, and throws the reason if it has not gone out. */
async function mailToCustomer(services: Services, sender: Caller, mail: Mail): Promise<void> {
  if (!services.settings.smtpUrl) throw new Refusal('blocked', phrases.off, { reason: 'mail_off' });
  const bytes = (mail.attachments ?? []).reduce((sum, { content }) => sum + content.length, 0);
  if (bytes > MAX_ATTACHED_MIB * 2 ** 20)
    throw new Refusal('payload_too_large', fill(phrases.tooLarge, { limit: MAX_ATTACHED_MIB }));
  const { current } = await addToCount(services, `mail:${sender.tenantId}:${sender.id}`, 1, HOUR_MS);
  if (current > MAX_MAILS_PER_HOUR)
    throw new Refusal('blocked', fill(phrases.tooMany, { limit: MAX_MAILS_PER_HOUR }), {
      reason: 'mail_limit',
    });
  if ((await sendMail(services, mail)) !== 'sent')
    throw new Refusal('blocked', phrases.failed, { reason: 'mail_failed' });
}

interface Sending {
  /** Not called for a repeat. */
  readonly compose: () => Promise<Mail>;
  readonly clientOpId: string | undefined;
  /** Runs the operation that notes the sending, under the same `clientOpId`. */
  readonly note: () => Promise<unknown>;
}

/** Sends and notes a mail. A repeat that comes while the first is under way, in any process, waits for its outcome. */
export async function mailOnce(services: Services, sender: Caller, sending: Sending): Promise<void> {
  const { compose, clientOpId = randomUUID(), note } = sending;
  const turn = `mailing:${sender.tenantId}:${clientOpId}`;
  while ((await addToCount(services, turn, 1, LONGEST_SENDING_MS)).current > 1) await sleep(TURN_POLL_MS);
  try {
    if (!(await wasSent(services, sender, clientOpId)))
      await mailToCustomer(services, sender, await compose());
    await note();
  } finally {
    await dropCount(services, turn);
  }
}
