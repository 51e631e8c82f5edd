import { becomes, eventKind, eventKinds } from '../company/webhooks/events';

export const webhookEvents = eventKinds.add(
  eventKind('report.approved', 'reports', becomes('approved'), {
    de: 'Bericht abgeschlossen',
    en: 'Report approved',
  }),
);
