import { becomes, eventKind, eventKinds } from '../company/webhooks/events';

export const webhookEvents = eventKinds.add(
  eventKind('import.ready', 'imports', becomes('review'), {
    de: 'Import bereit zur Prüfung',
    en: 'Import ready for review',
  }),
);
