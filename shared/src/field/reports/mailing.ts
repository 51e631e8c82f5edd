import { defineMailing } from '../../company/mail/operations';

export const reportMailing = defineMailing('reports', 'report', {
  right: 'reports.write',
  module: 'reports',
});
