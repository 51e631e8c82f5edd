import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Operation, type Tx } from '../../base/define-operation';
import type { Module, Right } from '../../base/rights';
import type { Records, TableName } from '../../base/tables';
import { Count, Email, Id } from '../../base/values';
import {
  failedStatuses,
  type Mailed,
  mailingInDoubt,
  mailingStatusLabels,
  withFailed,
  withStarted,
} from './mailings';

type MailedTable = { [Name in TableName]: Records[Name] extends Mailed ? Name : never }[TableName];

interface MailedRows {
  require(id: string): Promise<Mailed>;
  derive(id: string, patch: Pick<Mailed, 'mailings'>): Promise<unknown>;
}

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

export interface MailingOperations extends Access {
  readonly table: MailedTable;
  readonly start: Operation<typeof Start>;
  readonly fail: Operation<typeof Failure>;
}

/** For an area whose records are mailed. An e-mail that has gone out is noted by an operation of that area. */
export function defineMailing(subject: MailedTable, noun: string, access: Access): MailingOperations {
  const common = { ...access, reach: 'internal', onStale: 'append', subject } as const;
  const rowsIn = (tx: Tx): MailedRows => tx[subject];
  return {
    ...access,
    table: subject,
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
        const { mailings } = await rowsIn(tx).require(id);
        const doubt = mailingInDoubt(mailings);
        if (doubt && doubt.id !== despite) {
          const phrase = doubt.status === 'sending' ? phrases.sending : phrases.unknown;
          throw new Refusal('blocked', fill(phrase, { to: doubt.sentTo }), {
            reason: 'mail_in_doubt',
            mailingId: doubt.id,
          });
        }
        const started = { id: mailingId, ...rest, startedAt: now, startedBy: actor.id };
        await rowsIn(tx).derive(id, { mailings: withStarted(mailings, { ...started, status: 'sending' }) });
      },
    }),
    fail: defineOperation({
      type: `${noun}.failMailing`,
      label: { de: 'E-Mail abgelehnt oder unbestätigt', en: 'E-mail refused or unconfirmed' },
      ...common,
      payload: Failure,
      fieldLabels: { mailingId: { de: 'E-Mail', en: 'E-mail' }, status: { values: mailingStatusLabels } },
      async apply(tx, { id, mailingId, status }) {
        const { mailings } = await rowsIn(tx).require(id);
        await rowsIn(tx).derive(id, { mailings: withFailed(mailings, mailingId, status) });
      },
    }),
  };
}
