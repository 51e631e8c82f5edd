import LayoutDashboard from 'lucide-solid/icons/layout-dashboard';
import type { Area } from '../company/area-type';
import { dashboardParts } from '../company/page-parts';

/** The pages that join several areas. */
export const app = {
  pages: [
    {
      path: '/dashboard',
      isStart: true,
      right: 'orders.readAll',
      load: () => import('./dashboard/dashboard-page'),
      needs: [dashboardParts.load],
      link: { position: 10, label: { de: 'Übersicht', en: 'Dashboard' }, icon: LayoutDashboard },
    },
    { path: '/orders/:id/archived', right: 'orders.read', load: () => import('./archived-order-page') },
  ],
} satisfies Area;
