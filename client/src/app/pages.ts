import type { Component } from 'solid-js';
import { billingAccess } from '../billing/access';
import { inAdministration } from '../company/administration/frame';
import { administrationRights } from '../company/administration/sections';
import type { Access } from '../company/people/access';
import TodayPage from '../field/agenda/today-page';

export interface PageEntry extends Access {
  /** A page under `/field` is shown in the field shell, any other in the office's. */
  readonly path: string;
  readonly load: () => Promise<{ default: Component }>;
}

/** Every page behind the sign-in. Each is made anew when its path changes, so it may read its `:id` once. */
export const pages: readonly PageEntry[] = [
  { path: '/dashboard', right: 'orders.readAll', load: () => import('./dashboard/dashboard-page') },
  { path: '/customers', right: 'customers.readAll', load: () => import('../customers/customers-page') },
  { path: '/customers/new', right: 'customers.create', load: () => import('../customers/new-customer-page') },
  { path: '/customers/:id', right: 'customers.read', load: () => import('../customers/customer-page') },
  { path: '/sites', right: 'customers.readAll', load: () => import('../customers/sites/sites-page') },
  { path: '/sites/:id', right: 'customers.read', load: () => import('../customers/sites/site-page') },
  {
    path: '/customers/import',
    right: 'customers.write',
    load: () => import('../customers/list-import/customer-import-page'),
  },
  { path: '/catalogue', right: 'prices.read', load: () => import('../catalogue/catalogue-page') },
  {
    path: '/catalogue/import',
    right: 'catalogue.write',
    load: () => import('../catalogue/list-import/article-import-page'),
  },
  {
    path: '/catalogue/suppliers',
    right: 'catalogue.write',
    load: () => import('../catalogue/suppliers-page'),
  },
  { path: '/orders', right: 'orders.read', load: () => import('../orders/orders-page') },
  { path: '/orders/new', right: 'orders.create', load: () => import('../orders/new-order-page') },
  { path: '/orders/:id', right: 'orders.read', load: () => import('../orders/order-page') },
  {
    path: '/reports',
    right: 'orders.read',
    module: 'reports',
    load: () => import('../field/reports/reports-page'),
  },
  {
    path: '/reports/:id',
    right: 'orders.read',
    module: 'reports',
    load: () => import('../field/reports/office-report-page'),
  },
  {
    path: '/imports',
    right: 'imports.write',
    module: 'imports',
    load: () => import('../imports/imports-page'),
  },
  {
    path: '/imports/:id',
    right: 'imports.write',
    module: 'imports',
    load: () => import('../imports/import-page'),
  },
  { path: '/billing', ...billingAccess, load: () => import('../billing/billing-page') },
  { path: '/billing/print', ...billingAccess, load: () => import('../billing/invoices/print-page') },
  { path: '/billing/:id', ...billingAccess, load: () => import('../billing/sheet/sheet-page') },
  {
    path: '/admin/billing',
    ...billingAccess,
    load: inAdministration(() => import('../billing/settings/settings-page')),
  },
  { path: '/planning', right: 'orders.plan', load: () => import('../orders/planning/planning-page') },
  { path: '/teams', right: 'orders.plan', load: () => import('../company/people/teams-page') },
  { path: '/orders/:id/archived', right: 'orders.read', load: () => import('../orders/archived-order-page') },
  {
    path: '/order-templates',
    right: 'orders.plan',
    load: () => import('../orders/templates/templates-page'),
  },
  {
    path: '/order-templates/:id',
    right: 'orders.plan',
    load: () => import('../orders/templates/template-page'),
  },
  { path: '/maintenance', right: 'orders.plan', load: () => import('../orders/maintenance/plans-page') },
  { path: '/maintenance/:id', right: 'orders.plan', load: () => import('../orders/maintenance/plan-page') },
  // Where a technician starts, so it comes with the app itself.
  { path: '/field', right: 'orders.read', load: async () => ({ default: TodayPage }) },
  { path: '/field/week', right: 'orders.read', load: () => import('../field/agenda/week-page') },
  {
    path: '/field/directory',
    right: 'customers.read',
    load: () => import('../field/directory/directory-page'),
  },
  {
    path: '/field/sites/:id',
    right: 'customers.read',
    load: () => import('../field/directory/field-site-page'),
  },
  {
    path: '/field/customers/:id',
    right: 'customers.read',
    load: () => import('../field/directory/field-customer-page'),
  },
  {
    path: '/field/orders/new',
    right: 'orders.create',
    load: () => import('../field/directory/emergency-order-page'),
  },
  { path: '/field/orders/:id', right: 'orders.read', load: () => import('../field/job/field-order-page') },
  {
    path: '/field/time',
    right: 'fieldwork.record',
    load: () => import('../field/timesheets/field-time-page'),
  },
  { path: '/timesheets', right: 'orders.readAll', load: () => import('../field/timesheets/timesheets-page') },
  {
    path: '/timesheets/:id',
    right: 'orders.readAll',
    load: () => import('../field/timesheets/timesheet-page'),
  },
  {
    path: '/field/orders/:id/open-items',
    right: 'orders.edit',
    load: () => import('../field/job/open-items-page'),
  },
  {
    path: '/policies',
    right: 'policies.read',
    module: 'policies',
    load: () => import('../policies/library-page'),
  },
  {
    path: '/policies/setup',
    right: 'policies.write',
    module: 'policies',
    load: () => import('../policies/wizard/wizard-page'),
  },
  {
    path: '/policies/coverage',
    right: 'policies.read',
    module: 'policies',
    load: () => import('../policies/coverage-page'),
  },
  {
    path: '/policies/:slug',
    right: 'policies.read',
    module: 'policies',
    load: () => import('../policies/policy-page'),
  },
  {
    path: '/policies/:slug/edit',
    right: 'policies.write',
    module: 'policies',
    load: () => import('../policies/editor/edit-page'),
  },
  {
    path: '/field/policies',
    right: 'policies.read',
    module: 'policies',
    load: () => import('../policies/library-page'),
  },
  {
    path: '/field/policies/:slug',
    right: 'policies.read',
    module: 'policies',
    load: () => import('../policies/policy-page'),
  },
  { path: '/developers', load: () => import('../company/openapi/reference-page') },
  { path: '/sync', load: () => import('../company/sync/sync-page') },
  {
    path: '/admin',
    anyRight: administrationRights,
    load: () => import('../company/administration/start-page'),
  },
  {
    path: '/admin/users',
    right: 'users.manage',
    load: inAdministration(() => import('../company/people/users-page')),
  },
  {
    path: '/admin/roles',
    right: 'users.manage',
    load: inAdministration(() => import('../company/people/roles-page')),
  },
  {
    path: '/admin/company',
    right: 'settings.manage',
    load: inAdministration(() => import('../company/administration/company-page')),
  },
  {
    path: '/admin/numbers',
    right: 'settings.manage',
    load: inAdministration(() => import('../company/administration/numbers-page')),
  },
  {
    path: '/admin/modules',
    right: 'settings.manage',
    load: inAdministration(() => import('../company/administration/modules-page')),
  },
  {
    path: '/admin/webhooks',
    right: 'settings.manage',
    load: inAdministration(() => import('../company/webhooks/webhooks-page')),
  },
  {
    path: '/admin/backups',
    right: 'settings.manage',
    load: inAdministration(() => import('../company/backup/backups-page')),
  },
  { path: '/account', load: () => import('../company/sign-in/account-page') },
  { path: '/field/account', load: () => import('../company/sign-in/account-page') },
  {
    path: '/admin/audit',
    right: 'audit.read',
    load: inAdministration(() => import('../company/audit/audit-page')),
  },
  {
    path: '/admin/privacy',
    right: 'privacy.manage',
    load: inAdministration(() => import('../company/privacy/privacy-page')),
  },
  {
    path: '/admin/sync',
    right: 'sync.manage',
    load: inAdministration(() => import('../company/console/console-page')),
  },
  {
    path: '/field/orders/:id/report',
    right: 'reports.write',
    module: 'reports',
    load: () => import('../field/reports/report-page'),
  },
];
