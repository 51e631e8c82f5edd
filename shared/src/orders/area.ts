import type { Area } from '../base/area';
import { linkEquipment } from './equipment/operations';
import { equipmentLinkTables } from './equipment/records';
import { maintenanceOperations } from './maintenance/operations';
import { reachMilestone, takeBackMilestone } from './milestones/reach';
import { orderOperations } from './operations';
import { absenceOperations } from './planning/absences';
import { appointmentOperations } from './planning/appointments';
import { planningTables } from './planning/records';
import { positionOperations } from './positions/positions';
import { orderTables } from './records';
import { templateOperations } from './templates/operations';
import { orderTemplateTables } from './templates/records';

const tables = { ...orderTables, ...planningTables, ...equipmentLinkTables, ...orderTemplateTables };
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const orders: Area = {
  tables,
  operations: [
    ...appointmentOperations,
    ...absenceOperations,
    reachMilestone,
    takeBackMilestone,
    linkEquipment,
    ...orderOperations,
    ...positionOperations,
    ...templateOperations,
    ...maintenanceOperations,
  ],
};
