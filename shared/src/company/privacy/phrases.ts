import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { ObstacleKind } from './preview';

export const obstacleAdvice: Record<ObstacleKind, Phrase> = {
  openOrders: {
    de: 'Es laufen noch Aufträge. Erledigen oder stornieren Sie sie zuerst.',
    en: 'There are still orders under way. Complete or cancel them first.',
  },
  unbilled: {
    de: 'Es gibt noch offene Abrechnungen. Rechnen Sie sie zuerst ab, oder stornieren Sie sie.',
    en: 'There are still open billing records. Bill or cancel them first.',
  },
  unpaid: {
    de: 'Es sind noch Rechnungen nicht ausgeglichen. Erfassen Sie zuerst die Zahlungen.',
    en: 'There are still invoices with a balance. Record their payments first.',
  },
  unsettled: {
    de: 'In der Sync-Konsole warten noch Änderungen dazu. Klären Sie sie zuerst.',
    en: 'The sync console still has changes about this. Settle them first.',
  },
  active: {
    de: 'Die Person ist noch aktiv. Deaktivieren Sie sie zuerst unter „Benutzer“.',
    en: 'This person is still active. Deactivate them first under “Users”.',
  },
};
