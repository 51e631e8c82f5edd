import { becomes, eventKind } from '../company/webhooks/events';

export default [
  eventKind('import.ready', 'imports', becomes('review'), {
    de: 'Import bereit zur Prüfung',
    en: 'Import ready for review',
  }),
];
