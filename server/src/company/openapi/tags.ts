import type { Route } from '../api/route';

/** The document's chapters in their order, each with the first words of its paths. */
const chapters: Record<string, string> = {
  Customers: 'customers contacts sites units equipment',
  Orders: 'work-orders positions checklist-items milestones change-orders order-templates maintenance-plans',
  Planning: 'appointments teams people absences',
  Time: 'sessions time-entries timesheets week-locks',
  'Files and material': 'uploads documents voice-notes materials material-reasons',
  Reports: 'reports',
  Billing:
    'billing invoices invoice-documents payments billing-settings datev-exports datev-preview datev-manual-entries',
  Catalogue: 'articles suppliers supplier-articles supplier-imports',
  Imports: 'imports',
  Policies: 'policies',
  Sync: 'sync field',
  Account: 'me notifications search',
  Administration: 'users logins roles companies number-ranges audit privacy webhooks admin',
};
const OTHER = 'General';

export const tags = [...Object.keys(chapters), OTHER].map((name) => ({ name }));

export function tagOf({ path, module }: Route): string {
  const words = [module, path.split('/')[1]];
  const chapterOf = (word?: string): string[] =>
    Object.keys(chapters).filter((name) => word && chapters[name]?.split(' ').includes(word));
  return words.flatMap(chapterOf)[0] ?? OTHER;
}
