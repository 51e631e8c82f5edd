import { reportKindLabels } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';

export const reportPhrases = {
  reports: { de: 'Berichte', en: 'Reports' },
  none: { de: 'Noch kein Bericht', en: 'No report yet' },
  noneHint: {
    de: 'Berichte werden vor Ort geschrieben und unterschrieben. Danach stehen sie hier.',
    en: 'Reports are written and signed on site. They then appear here.',
  },
  signed: { de: 'Unterschrieben', en: 'Signed' },
  revise: { de: 'Neue Fassung erstellen', en: 'Make a new revision' },
  savePdf: { de: 'PDF speichern', en: 'Save PDF' },
} satisfies Record<string, Phrase>;

export function titleOf({ kind, date }: Report): string {
  return `${t(reportKindLabels[kind])} ${formatDay(date)}`;
}
