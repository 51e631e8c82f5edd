import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Operation } from '../../base/define-operation';
import type { Module, Right } from '../../base/rights';
import { Count, Email, Id } from '../../base/values';
import { inBilling } from '../../billing/settings';
import { failedStatuses, mailingInDoubt, mailingStatusLabels, withFailed, withStarted } from './mailings';

export const mailedTables = ['invoiceDocuments', 'reports'] as const;
export type MailedTable = (typeof mailedTables)[number];

const phrases = {
  sending: {
    de: 'Eine E-Mail an {to} ist noch unterwegs. Bitte warten Sie, oder bestätigen Sie, dass Sie trotzdem senden wollen.',
    en: 'An e-mail to {to} is still on its way. Please wait, or confirm that you want to send all the same.',
  },
  unknown: {
    de: 'Eine E-Mail an {to} ist vielleicht schon angekommen. Bitte fragen Sie dort nach, oder bestätigen Sie, dass Sie trotzdem senden wollen.',
    en: 'An e-mail to {to} may have arrived already. Please ask there, or confirm that you want to send all the same.',
  },
} satisfies Record<string, Phrase>;

const Start = v.object({ id: Id, mailingId: Id, sentTo: Email, process: Count, despite: v.nullish(Id) });
const Failure = v.object({ id: Id, mailingId: Id, status: v.picklist(failedStatuses) });

interface Access {
  readonly right: Right;
  readonly module: Module;
}

interface MailingOperations extends Access {
  readonly start: Operation<typeof Start>;
  readonly fail: Operation<typeof Failure>;
}

function operationsFor(subject: MailedTable, noun: string, access: Access): MailingOperations {
  const common = { ...access, reach: 'internal', onStale: 'append', subject } as const;
  return {
    ...access,
    start: defineOperation({
      type: `${noun}.startMailing`,
      label: { de: 'E-Mail-Versand begonnen', en: 'Sending of an e-mail begun' },
      ...common,
      payload: Start,
      fieldLabels: {
        mailingId: { de: 'E-Mail', en: 'E-mail' },
        despite: { de: 'Trotz der E-Mail', en: 'Despite the e-mail' },
      },
      async apply(tx, { id, mailingId, despite, ...rest }, { actor, now }) {
        const { mailings } = await tx[subject].require(id);
        const doubt = mailingInDoubt(mailings);
        if (doubt && doubt.id !== despite) {
          const phrase = doubt.status === 'sending' ? phrases.sending : phrases.unknown;
          throw new Refusal('blocked', fill(phrase, { to: doubt.sentTo }), {
            reason: 'mail_in_doubt',
            mailingId: doubt.id,
          });
        }
        const started = { id: mailingId, ...rest, startedAt: now, startedBy: actor.id };
        await tx[subject].derive(id, { mailings: withStarted(mailings, { ...started, status: 'sending' }) });
      },
    }),
    fail: defineOperation({
      type: `${noun}.failMailing`,
      label: { de: 'E-Mail abgelehnt oder unbestätigt', en: 'E-mail refused or unconfirmed' },
      ...common,
      payload: Failure,
      fieldLabels: { mailingId: { de: 'E-Mail', en: 'E-mail' }, status: { values: mailingStatusLabels } },
      async apply(tx, { id, mailingId, status }) {
        const { mailings } = await tx[subject].require(id);
        await tx[subject].derive(id, { mailings: withFailed(mailings, mailingId, status) });
      },
    }),
  };
}

/** An e-mail that has gone out is noted by the operation of its own area. */
export const mailingOperationsOf: Record<MailedTable, MailingOperations> = {
  invoiceDocuments: operationsFor('invoiceDocuments', 'invoiceDocument', inBilling),
  reports: operationsFor('reports', 'report', { right: 'reports.write', module: 'reports' }),
};

export const mailingOperations = Object.values(mailingOperationsOf).flatMap(({ start, fail }) => [
  start,
  fail,
]);
