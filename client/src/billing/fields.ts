import { type TaxCategory, taxCategories } from '@kladde/shared/billing/content/content';
import { lineCents } from '@kladde/shared/orders/positions/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../base/language/locale';
import type { Option } from '../ui/fields/option';

const phrases = {
  exact: { de: 'Auf die Minute genau', en: 'To the minute' },
  step: { de: 'Auf {minutes} Minuten', en: 'To {minutes} minutes' },
} satisfies Record<string, Phrase>;

const USUAL_STEPS = [0, 5, 6, 10, 15, 30, 60];

function centsOf(euros: string): number {
  return lineCents({ kind: 'service', quantity: '1', unitPrice: euros || null }) ?? 0;
}

/** For a sum that updates while typing. A text that is not yet an amount counts as 0. */
export function typedCents(euros: string): number {
  return /^-?\d{1,12}(\.\d+)?$/.test(euros) ? centsOf(euros) : 0;
}

export function roundingText(minutes: number): string {
  return minutes === 0 ? t(phrases.exact) : t(phrases.step, { minutes });
}

/** The API accepts any rounding step, so the current one may not be among the usual ones. */
export function roundingOptions(present: number | null): Option[] {
  return [...new Set([...USUAL_STEPS, present ?? 0])]
    .sort((a, b) => a - b)
    .map((minutes) => ({ value: String(minutes), label: roundingText(minutes) }));
}

export function categoryNamed(name: string): TaxCategory | null {
  return taxCategories.find((category) => category === name) ?? null;
}
