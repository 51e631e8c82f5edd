import BookUser from 'lucide-solid/icons/book-user';
import CalendarCheck from 'lucide-solid/icons/calendar-check';
import CalendarDays from 'lucide-solid/icons/calendar-days';
import Clock from 'lucide-solid/icons/clock';
import FileText from 'lucide-solid/icons/file-text';
import type { Area } from '../company/area-type';
import { sitePageParts } from '../customers/page-parts';
import { aboutOrder } from '../orders/about-order';
import { orderPageParts } from '../orders/page-parts';
import TodayPage from './agenda/today-page';
import { fetchAhead } from './documents/fetch-ahead';
import { fieldWords } from './phrases';
import { watchClock } from './time/watch-clock';
import { keepOwnTime } from './timesheets/kept-time';
import { recoverRecordings } from './voice-notes/unsaved-recordings';

const readsCustomers = { right: 'customers.read' } as const;
const readsReports = { right: 'orders.read', module: 'reports' } as const;

export const field = {
  pages: [
    // A technician starts here, so this page comes with the app itself.
    {
      path: '/field',
      isStart: true,
      right: 'orders.read',
      load: async () => ({ default: TodayPage }),
      link: { position: 10, label: fieldWords.today, icon: CalendarCheck },
    },
    {
      path: '/field/week',
      right: 'orders.read',
      load: () => import('./agenda/week-page'),
      link: { position: 20, label: fieldWords.week, icon: CalendarDays },
    },
    {
      path: '/field/time',
      right: 'fieldwork.record',
      load: () => import('./timesheets/field-time-page'),
      link: { position: 30, label: { de: 'Zeiten', en: 'Time' }, icon: Clock },
    },
    {
      path: '/field/directory',
      ...readsCustomers,
      load: () => import('./directory/directory-page'),
      link: {
        position: 40,
        label: fieldWords.directory,
        icon: BookUser,
        alsoFor: ['/field/sites', '/field/customers'],
      },
    },
    { path: '/field/sites/:id', ...readsCustomers, load: () => import('./directory/field-site-page') },
    {
      path: '/field/customers/:id',
      ...readsCustomers,
      load: () => import('./directory/field-customer-page'),
    },
    {
      path: '/field/orders/new',
      right: 'orders.create',
      load: () => import('./directory/emergency-order-page'),
    },
    {
      path: '/field/orders/:id',
      preloads: 'workOrders',
      right: 'orders.read',
      load: () => import('./job/field-order-page'),
    },
    {
      path: '/field/orders/:id/open-items',
      preloads: 'workOrders',
      right: 'orders.edit',
      load: () => import('./job/open-items-page'),
    },
    {
      path: '/field/orders/:id/report',
      preloads: 'workOrders',
      right: 'reports.write',
      module: 'reports',
      load: () => import('./reports/report-page'),
    },
    {
      path: '/reports',
      ...readsReports,
      load: () => import('./reports/reports-page'),
      link: { position: 50, label: fieldWords.reports, icon: FileText, right: 'orders.readAll' },
    },
    { path: '/reports/:id', ...readsReports, load: () => import('./reports/office-report-page') },
    {
      path: '/timesheets',
      right: 'orders.readAll',
      load: () => import('./timesheets/timesheets-page'),
      link: { position: 130, label: { de: 'Stundenzettel', en: 'Timesheets' }, icon: Clock },
    },
    {
      path: '/timesheets/:id',
      preloads: 'workOrders',
      right: 'orders.readAll',
      load: () => import('./timesheets/timesheet-page'),
    },
  ],
  notifications: {
    reportSigned: {
      title: { de: 'Ein Bericht wurde unterschrieben', en: 'A report was signed' },
      about: aboutOrder,
    },
  },
  withStore: [keepOwnTime, watchClock, fetchAhead, recoverRecordings],
  contributions: [
    sitePageParts.add(() => import('./contributions/site-page')),
    orderPageParts.add(() => import('./contributions/order-page')),
  ],
} satisfies Area;
