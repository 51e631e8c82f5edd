import * as v from 'valibot';
import { notificationKinds } from '../../base/area';
import { defineTable } from '../../base/define-table';
import { causeLabel, languageLabels } from '../../base/labels';
import { Id, Instant, oneOfDeclared, PhraseText, recordFields } from '../../base/values';
import { inboxRoot } from '../people/roots';

/** What has not been done, why, and the address of the page on which to mend it. */
export const JobFailure = v.object({ title: PhraseText, cause: PhraseText, path: v.string() });

export const failureLabel = {
  de: 'Fehler',
  en: 'Error',
  fields: {
    title: { de: 'Titel', en: 'Title', fields: languageLabels },
    cause: causeLabel,
    path: { de: 'Seite', en: 'Page' },
  },
};

/** A notification quotes nothing of its record, so it gives nothing away once that record is out of scope. */
export const Notification = v.object({
  ...recordFields,
  userId: Id,
  kind: oneOfDeclared(notificationKinds),
  /** The order, customer, import or operation that it is about. */
  recordId: Id,
  actorId: Id,
  createdAt: Instant,
  readAt: v.nullable(Instant),
  /** Only with the kind `jobFailed`. */
  failure: v.nullish(JobFailure),
});
export type Notification = v.InferOutput<typeof Notification>;

export const notificationTables = {
  notifications: defineTable({
    label: { de: 'Benachrichtigung', en: 'Notification' },
    record: Notification,
    indexes: ['userId', 'recordId'],
    sharing: { root: (notification) => inboxRoot(notification.userId), wholeWith: [] },
    audited: false,
    fieldLabels: {
      actorId: { de: 'Ausgelöst von', en: 'Caused by' },
      readAt: { de: 'Gelesen am', en: 'Read' },
      failure: failureLabel,
    },
    references: { userId: 'users', actorId: 'users', recordId: null },
    personal: { under: 'userId' },
  }),
};
