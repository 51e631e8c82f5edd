export const rights = {
  'catalogue.read': {
    label: { de: 'Katalog sehen', en: 'See the catalogue' },
    includedIn: ['orders.plan', 'prices.read'],
  },
  'catalogue.write': {
    label: { de: 'Katalog pflegen', en: 'Maintain the catalogue' },
    includes: ['catalogue.read'],
    presets: ['office'],
  },
} as const;
