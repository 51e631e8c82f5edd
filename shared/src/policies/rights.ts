export const rights = {
  'policies.read': {
    label: { de: 'Sicherheitsrichtlinien lesen', en: 'Read the security policies' },
    includedIn: ['privacy.manage'],
    presets: ['office', 'teamLead', 'technician'],
  },
  'policies.write': {
    label: { de: 'Sicherheitsrichtlinien bearbeiten', en: 'Edit the security policies' },
    includes: ['policies.read'],
    presets: ['office'],
  },
  'policies.approve': {
    label: { de: 'Sicherheitsrichtlinien freigeben', en: 'Approve the security policies' },
    includes: ['policies.read'],
  },
} as const;

export const modules = {
  policies: {
    label: { de: 'Sicherheitsrichtlinien', en: 'Security policies' },
    description: {
      de: 'Ein Handbuch zur Informationssicherheit, wie Kunden aus der Automobilindustrie es verlangen.',
      en: 'An information security handbook, as customers in the automotive industry ask for.',
    },
  },
};
