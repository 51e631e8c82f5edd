import { type Locale, type Phrase, say } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import type * as v from 'valibot';
import { formatDay, formatQuantity } from '../base/language/format';
import { MAX_TEXT_LENGTH } from '../base/values';
import type { PositionContent } from '../orders/content';
import type { Proposal, ProposedPosition } from './proposal';

type Content = v.InferInput<typeof PositionContent>;

export const optionLabels = {
  optional: { de: 'Bedarfsposition', en: 'Optional item' },
  alternative: { de: 'Alternativposition', en: 'Alternative item' },
} satisfies Record<string, Phrase>;

const phrases = {
  noText: { de: 'Bitte geben Sie dieser Position eine Bezeichnung.', en: 'Please describe this position.' },
  ordered: { de: 'Bestellt am {day}', en: 'Ordered on {day}' },
  wanted: { de: 'Wunschtermin: {day}', en: 'Wanted for {day}' },
  further: { de: 'Weitere Positionen', en: 'Further positions' },
} satisfies Record<string, Phrase>;

function withRemarks(text: string | null, remarks: readonly string[]): string {
  const end = remarks.join('\n');
  return [text?.slice(0, end ? MAX_TEXT_LENGTH - end.length - 1 : undefined), end].filter(Boolean).join('\n');
}

/** The dates go into the description: an order has no fields for them, and a wish is not yet an appointment. */
export function descriptionOf({ description, date, wantedDate }: Proposal['order'], locale: Locale): string {
  const line = (phrase: Phrase, day: string | null): string[] =>
    day ? [say(phrase, locale, { day: formatDay(day, locale) })] : [];
  return withRemarks(description, [...line(phrases.ordered, date), ...line(phrases.wanted, wantedDate)]);
}

/** What is not ordered for certain, or has no quantity, keeps its price and is billed by what is recorded. */
function contentOf(position: ProposedPosition, path: string, locale: Locale): Content {
  const { kind, number, articleNumber, quantity, unit, unitPrice, vatPercent, option } = position;
  const text = position.description ?? articleNumber ?? number;
  if (!text) throw invalid(`${path}.description`, phrases.noText);
  if (kind === 'text') return { kind, description: text, quantity: '0' };
  const remark = option && [optionLabels[option][locale], quantity && formatQuantity(quantity, locale, unit)];
  const ordered = option ? null : quantity;
  return {
    kind,
    description: withRemarks(text, remark ? [remark.filter(Boolean).join(': ')] : []),
    quantity: ordered ?? '0',
    billedBy: ordered === null ? 'recorded' : 'fixed',
    unit,
    // A client checks the invoice against the numbers of their bill of quantities.
    articleNumber: articleNumber ?? (/\d\.\d/.test(number ?? '') ? number : null),
    unitPrice,
    ...(vatPercent !== null && { vatPercent }),
  };
}

/** The order's positions, with a heading wherever the title changes. Empty rows are left out. */
export function positionsOf(
  proposal: Pick<Proposal, 'positions' | 'adjustments'>,
  locale: Locale,
): Content[] {
  const contents: Content[] = [];
  let title: string | null = null;
  for (const list of ['positions', 'adjustments'] as const) {
    for (const [index, position] of (proposal[list] ?? []).entries()) {
      const { description, number, articleNumber, quantity, unitPrice } = position;
      if (!(description ?? number ?? articleNumber ?? quantity ?? unitPrice)) continue;
      if (position.title !== title) {
        contents.push({
          kind: 'title',
          description: position.title ?? phrases.further[locale],
          quantity: '0',
        });
      }
      title = position.title;
      contents.push(contentOf(position, `proposal.${list}.${index}`, locale));
    }
  }
  return contents;
}
