import '@kladde/shared/app/domain';
import { billingRoutes } from '../billing/routes';
import { supplierImportRoutes } from '../catalogue/import-routes';
import { articleRoutes } from '../catalogue/routes';
import { supplierRoutes } from '../catalogue/supplier-routes';
import type { Route } from '../company/api/route';
import { auditRoutes } from '../company/audit/routes';
import { backupRoutes } from '../company/backup/routes';
import { consoleRoutes } from '../company/console/routes';
import { fileRoutes } from '../company/files/routes';
import { tableImportRoutes } from '../company/list-import/routes';
import { notificationRoutes } from '../company/notifications/routes';
import { withOpenApi } from '../company/openapi/routes';
import { receiptRoutes } from '../company/operations/receipt-routes';
import { meRoutes } from '../company/people/me';
import { roleRoutes } from '../company/people/role-routes';
import { peopleRoutes } from '../company/people/routes';
import { userRoutes } from '../company/people/user-routes';
import { privacyRoutes } from '../company/privacy/routes';
import { quotaRoutes } from '../company/quotas/routes';
import { searchRoutes } from '../company/search/routes';
import { companyRoutes } from '../company/settings/routes';
import { passwordRoutes } from '../company/sign-in/password-routes';
import { secondFactorRoutes } from '../company/sign-in/second-factor-routes';
import { ownSignInRoutes } from '../company/sign-in/sign-in-routes';
import { syncRoutes } from '../company/sync/routes';
import { tokenRoutes } from '../company/tokens/routes';
import { deliveryRoutes } from '../company/webhooks/delivery-routes';
import { webhookRoutes } from '../company/webhooks/routes';
import { equipmentRoutes } from '../customers/equipment/routes';
import { customerRoutes } from '../customers/routes';
import { siteRoutes } from '../customers/site-routes';
import { documentRoutes } from '../field/documents/routes';
import { materialRoutes } from '../field/materials/routes';
import { reportRoutes } from '../field/reports/routes';
import { timesheetRoutes } from '../field/timesheets/routes';
import { voiceNoteRoutes } from '../field/voice-notes/routes';
import { importRoutes } from '../imports/routes';
import { planningRoutes } from '../orders/planning/routes';
import { orderRoutes } from '../orders/routes';
import { orderTemplateRoutes } from '../orders/templates/routes';
import { policyRoutes } from '../policies/routes';

/** Every route under `/api/v1`. */
export const routes: readonly Route[] = withOpenApi([
  ...meRoutes,
  ...receiptRoutes,
  ...passwordRoutes,
  ...ownSignInRoutes,
  ...secondFactorRoutes,
  ...tokenRoutes,
  ...webhookRoutes,
  ...deliveryRoutes,
  ...peopleRoutes,
  ...userRoutes,
  ...roleRoutes,
  ...companyRoutes,
  ...auditRoutes,
  ...privacyRoutes,
  ...backupRoutes,
  ...customerRoutes,
  ...siteRoutes,
  ...equipmentRoutes,
  ...orderRoutes,
  ...orderTemplateRoutes,
  ...planningRoutes,
  ...timesheetRoutes,
  ...articleRoutes,
  ...supplierRoutes,
  ...supplierImportRoutes,
  ...tableImportRoutes,
  ...reportRoutes,
  ...billingRoutes,
  ...importRoutes,
  ...fileRoutes,
  ...documentRoutes,
  ...voiceNoteRoutes,
  ...materialRoutes,
  ...policyRoutes,
  ...notificationRoutes,
  ...searchRoutes,
  ...syncRoutes,
  ...consoleRoutes,
  ...quotaRoutes,
]);
