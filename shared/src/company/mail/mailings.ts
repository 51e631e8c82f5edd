import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { Count, Id, Instant, Text } from '../../base/values';

/** With `refused`, nothing has gone out. With `unknown`, the e-mail may have. */
export const failedStatuses = ['refused', 'unknown'] as const;
export type FailedStatus = (typeof failedStatuses)[number];
export type MailOutcome = 'sent' | FailedStatus;

/** An e-mail of a document that is not known to have gone out. One that has is in `sentAt` and `sentTo`. */
export const Mailing = v.object({
  /** The `clientOpId` of its call. */
  id: Id,
  status: v.picklist(['sending', ...failedStatuses]),
  sentTo: Text,
  startedAt: Instant,
  startedBy: Id,
  /** The number of the server process that sends it. */
  process: Count,
});
export type Mailing = v.InferOutput<typeof Mailing>;

/** The oldest first. Null if there is none. */
export const Mailings = v.nullable(v.array(Mailing));
export type Mailings = v.InferOutput<typeof Mailings>;

/** The fields of a record that can be sent by e-mail. */
export interface Mailed {
  readonly sentAt: string | null;
  readonly sentTo: string | null;
  readonly mailings: Mailings;
}

/** The latest e-mail that may reach its recipient, or may have. Another one is sent only in spite of it. */
export function mailingInDoubt(mailings: Mailings): Mailing | undefined {
  return mailings?.findLast(({ status }) => status !== 'refused');
}

/** A new e-mail takes the place of those that were refused. */
export function withStarted(mailings: Mailings, started: Mailing): Mailings {
  return [...(mailings ?? []).filter(({ status }) => status !== 'refused'), started];
}

export function withFailed(mailings: Mailings, id: string, status: FailedStatus): Mailings {
  return mailings?.map((mailing) => (mailing.id === id ? { ...mailing, status } : mailing)) ?? null;
}

/** An e-mail that has gone out leaves the list, and so do the earlier ones that have ended. */
export function withSent(mailings: Mailings, id: string): Mailings {
  const place = mailings?.findIndex((mailing) => mailing.id === id) ?? -1;
  const left = mailings?.filter(({ status }, at) => at > place || (at < place && status === 'sending'));
  return left?.length ? left : null;
}

/** Makes a change of the list again that a restore has undone, and keeps what has happened to it since. */
export function withLostChange(current: Mailings, before: Mailings, after: Mailings): Mailings {
  const find = (mailings: Mailings, { id }: Mailing): Mailing | undefined =>
    mailings?.find((mailing) => mailing.id === id);
  const kept = (current ?? []).flatMap((mailing) => {
    const [was, is] = [find(before, mailing), find(after, mailing)];
    return was?.status === is?.status ? mailing : (is ?? []);
  });
  const added = (after ?? []).filter(
    (mailing) => !find(current, mailing) && find(before, mailing)?.status !== mailing.status,
  );
  const merged = [...kept, ...added].sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  return merged.length > 0 ? merged : null;
}

export const mailingStatusLabels = {
  sending: { de: 'Unterwegs', en: 'On its way' },
  refused: { de: 'Abgewiesen', en: 'Refused' },
  unknown: { de: 'Unbestätigt', en: 'Unconfirmed' },
} satisfies Record<string, Phrase>;

/** For the fields of a record that can be sent by e-mail. */
export const mailingLabels = {
  sentAt: { de: 'Gesendet am', en: 'Sent on' },
  sentTo: { de: 'Gesendet an', en: 'Sent to' },
  mailings: {
    de: 'Offene E-Mails',
    en: 'Open e-mails',
    fields: { status: { values: mailingStatusLabels }, startedBy: { de: 'Begonnen von', en: 'Started by' } },
  },
} satisfies FieldLabels;
