import { say } from '@kladde/sync-protocol/phrase';
import { formatDay } from '../../base/language/format';
import { nonEmpty } from '../../base/pdf/text-table';
import { reportKindLabels } from './phrases';
import type { Snapshot } from './snapshot-schema';

const letter = {
  de: 'Guten Tag,\n\nanbei erhalten Sie den Bericht vom {day} zu „{title}“.\n\nMit freundlichen Grüßen\n{company}',
  en: 'Hello,\n\nPlease find attached the report of {day} on “{title}”.\n\nKind regards\n{company}',
};

/** The e-mail that goes with a report, in the report's language. */
export function coverLetterOf({ kind, date, locale, order, company }: Snapshot): {
  subject: string;
  text: string;
} {
  const day = formatDay(date, locale);
  return {
    subject: nonEmpty([`${reportKindLabels[kind][locale]} ${day}`, order.number, company.name]).join(' · '),
    text: say(letter, locale, { day, title: order.title, company: company.name }),
  };
}
