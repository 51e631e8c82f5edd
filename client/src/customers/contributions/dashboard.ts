import type { DashboardParts } from '../../company/page-parts';

export default {
  createTiles: (store) => [
    {
      position: 90,
      label: { de: 'Vorläufige Kunden', en: 'Provisional customers' },
      advice: { de: 'Bestätigen oder zusammenführen', en: 'Confirm or merge' },
      tone: 'accent',
      href: '/customers?filter=provisional',
      right: 'customers.readAll',
      count: () => store.since('customers', 'confirmed').length,
    },
  ],
  firstSteps: [
    {
      position: 20,
      title: { de: 'Kunden übernehmen', en: 'Bring in your customers' },
      advice: {
        de: 'Aus Excel oder Ihrem bisherigen Programm, als XLSX oder CSV.',
        en: 'From Excel or your previous program, as XLSX or CSV.',
      },
      href: '/customers/import',
      right: 'customers.write',
      isDone: (store) => store.hasAny('customers'),
    },
  ],
} satisfies DashboardParts;
