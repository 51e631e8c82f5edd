import type { DashboardParts } from '../../company/page-parts';

export default {
  createTiles: (store) => [
    {
      position: 40,
      label: { de: 'Importe zu prüfen', en: 'Imports to review' },
      advice: { de: 'Prüfen und übernehmen', en: 'Check and confirm' },
      tone: 'accent',
      href: '/imports?filter=open',
      right: 'imports.write',
      module: 'imports',
      count: () => store.since('imports', 'reviewed').length,
    },
  ],
} satisfies DashboardParts;
