import { reachMilestone, takeBackMilestone } from '@kladde/shared/orders/milestones/reach';
import { actionRoute } from '../../company/api/resource-writes';
import { milestones } from '../../orders/part-routes';

export const reachMilestoneRoutes = [
  actionRoute(milestones, reachMilestone, { path: '/reach', summary: 'Report a milestone as reached' }),
  actionRoute(milestones, takeBackMilestone, {
    path: '/take-back',
    summary: 'Take back that a milestone was reached',
  }),
];
