import type { OrderTemplate } from '@kladde/shared/orders/templates/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { alphabetically } from '../../base/language/alphabetically';
import { t } from '../../base/language/locale';
import { choicesOf } from '../../store/choices';
import type { Store } from '../../store/store';
import type { Option } from '../../ui/fields/option';

export const templateWords = {
  template: { de: 'Vorlage', en: 'Template' },
  templates: { de: 'Auftragsvorlagen', en: 'Order templates' },
  newTemplate: { de: 'Neue Vorlage', en: 'New template' },
  plans: { de: 'Wartungspläne', en: 'Maintenance plans' },
  newPlan: { de: 'Neuer Wartungsplan', en: 'New maintenance plan' },
  nextDue: { de: 'Nächste Fälligkeit', en: 'Next due' },
  summary: {
    de: 'Positionen: {positions} · Checkliste: {checklist} · Meilensteine: {milestones}',
    en: 'Positions: {positions} · Checklist: {checklist} · Milestones: {milestones}',
  },
} satisfies Record<string, Phrase>;

export function templateSummary({ outline, checklist }: OrderTemplate): string {
  return t(templateWords.summary, {
    positions: outline.positions.length,
    checklist: checklist.length,
    milestones: outline.milestones.length,
  });
}

export function templatesByTitle(store: Store): OrderTemplate[] {
  return alphabetically(store.all('orderTemplates'), ({ title }) => title);
}

export function templateOptions(store: Store, chosenId: string): Option[] {
  return alphabetically(choicesOf(store, 'orderTemplates', [chosenId]), ({ title }) => title).map(
    ({ id, title }) => ({ value: id, label: title }),
  );
}
