import { absenceOperations } from '../../company/people/absences';
import { teamChangeOperations } from '../../company/people/team-changes';
import { personOperations } from '../../company/people/without-login';
import { appointmentOperations } from './appointments';

export const planningOperations = [
  ...appointmentOperations,
  ...teamChangeOperations,
  ...personOperations,
  ...absenceOperations,
];
