import { Email, MaybeText } from '@kladde/shared/base/values';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { pdfNameOf } from '@kladde/shared/field/reports/content';
import { coverLetterOf } from '@kladde/shared/field/reports/cover-letter';
import { reportMailing } from '@kladde/shared/field/reports/mailing';
import { noteReportSent } from '@kladde/shared/field/reports/operations';
import { Report } from '@kladde/shared/field/reports/records';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { ById, findVisible, requireFound } from '../../company/api/resource';
import { defineRoute } from '../../company/api/route';
import { MailingOptions, mailOnce } from '../../company/mail/customer-mail';
import { interruptedMail } from '../../company/mail/interrupted';
import { readRecords } from '../../company/read-records';
import { filedPdf } from './filing';

const stillDraft = {
  de: 'Ein Entwurf wird nicht versendet. Schließen Sie den Bericht zuerst ab.',
  en: 'A draft is not sent. Close the report first.',
};

export const sendReportRoute = defineRoute({
  method: 'POST',
  path: '/reports/:id/send',
  summary: "E-mail a closed report's PDF. Without a `message`, a short letter goes with it",
  right: 'reports.write',
  module: 'reports',
  params: ById,
  body: v.object({ to: Email, message: v.optional(MaybeText, null), ...MailingOptions.entries }),
  response: Report,
  async handler(call) {
    const { services, caller, params, body } = call;
    const { tenantId } = caller;
    const report = await requireFound(call, (view) => findVisible(view, 'reports', params.id));
    const { id, snapshot } = report;
    if (!snapshot) throw new Refusal('blocked', stillDraft, { reason: 'draft' });

    const { sha256 } = await filedPdf(services, tenantId, id);
    const company = await readRecords(services, tenantId, (tx) => tx.companies.require(COMPANY_ID));
    const { subject, text } = coverLetterOf(snapshot);
    await mailOnce(services, caller, {
      operations: reportMailing,
      id,
      options: body,
      compose: async () => ({
        to: { name: '', address: body.to },
        replyTo: company.email ?? caller.email,
        subject,
        text: body.message ?? text,
        attachments: [
          {
            filename: pdfNameOf(snapshot, report),
            contentType: 'application/pdf',
            content: await services.files.read(tenantId, sha256),
          },
        ],
      }),
      noteSent: (sender, clientOpId) =>
        services.runner.run(sender, noteReportSent, { id, to: body.to }, { clientOpId }),
    });
    return readRecords(services, tenantId, (tx) => tx.reports.require(id));
  },
});

export const interruptedReportMail = interruptedMail(reportMailing, {
  title: { de: 'Der Versand eines Berichts ist unbestätigt', en: "A report's e-mail is unconfirmed" },
  rights: ['reports.write', 'orders.readAll'],
  record: ({ id = '' }) => ({ id, path: `/reports/${id}` }),
});
