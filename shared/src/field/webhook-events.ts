import { becomes, eventKind } from '../company/webhooks/events';

export default [
  eventKind('report.approved', 'reports', becomes('approved'), {
    de: 'Bericht abgeschlossen',
    en: 'Report approved',
  }),
];
