import { auditRoutes } from './audit/routes';
import { backupRoutes } from './backup/routes';
import { billingRoutes } from './billing/routes';
import { supplierImportRoutes } from './catalogue/import-routes';
import { articleRoutes } from './catalogue/routes';
import { supplierRoutes } from './catalogue/supplier-routes';
import { companyRoutes } from './company/routes';
import { consoleRoutes } from './console/routes';
import type { Route } from './context/route';
import { customerRoutes } from './customers/routes';
import { siteRoutes } from './customers/site-routes';
import { documentRoutes } from './documents/routes';
import { equipmentRoutes } from './equipment/routes';
import { fileRoutes } from './files/routes';
import { importRoutes } from './imports/routes';
import { materialRoutes } from './materials/routes';
import { notificationRoutes } from './notifications/routes';
import { withOpenApi } from './openapi/routes';
import { receiptRoutes } from './operations/receipt-routes';
import { orderTemplateRoutes } from './order-templates/routes';
import { orderRoutes } from './orders/routes';
import { meRoutes } from './people/me';
import { roleRoutes } from './people/role-routes';
import { peopleRoutes } from './people/routes';
import { userRoutes } from './people/user-routes';
import { planningRoutes } from './planning/routes';
import { policyRoutes } from './policies/routes';
import { privacyRoutes } from './privacy/routes';
import { quotaRoutes } from './quotas/routes';
import { reportRoutes } from './reports/routes';
import { searchRoutes } from './search/routes';
import { passwordRoutes } from './sign-in/password-routes';
import { secondFactorRoutes } from './sign-in/second-factor-routes';
import { ownSignInRoutes } from './sign-in/sign-in-routes';
import { tableImportRoutes } from './spreadsheets/routes';
import { syncRoutes } from './sync/routes';
import { timesheetRoutes } from './timesheets/routes';
import { tokenRoutes } from './tokens/routes';
import { voiceNoteRoutes } from './voice-notes/routes';
import { deliveryRoutes } from './webhooks/delivery-routes';
import { webhookRoutes } from './webhooks/routes';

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
