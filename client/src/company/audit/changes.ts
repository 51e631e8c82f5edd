import { rightDefinitions, rights } from '@kladde/shared/base/rights';
import type { AuditItem } from '@kladde/shared/company/audit/item';
import { offeredModules } from '@kladde/shared/company/settings/modules';
import { Answers } from '@kladde/shared/policies/records';
import { propertyOf, withDefaults } from '@kladde/shared/policies/templates/schema';
import { changedFields } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { locale, t } from '../../base/language/locale';
import type { Store } from '../../store/store';
import { labelOf, valueInWords } from '../sync/change-words';

const TECHNICAL = /^(version|clientId|\w+ClientId|\w*[sS]ha256|clientOpIds|outline|departures)$/;

const results: Readonly<Record<string, Phrase>> = {
  applied: { de: 'Übernommen', en: 'Applied' },
  merged: { de: 'Zusammengeführt', en: 'Merged' },
  conflict: { de: 'Konflikt', en: 'Conflict' },
  rejected: { de: 'Abgelehnt', en: 'Refused' },
};

const setLabels: Readonly<Record<string, ReadonlyMap<unknown, Phrase>>> = {
  rights: new Map(rights.map((right) => [right, rightDefinitions[right].label])),
  modules: new Map(offeredModules.map(({ module, label }) => [module, label])),
};

export interface ChangeInWords {
  readonly label: string;
  /** Undefined where the record did not exist. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Of rights and modules, only those that the other side lacks are told. */
function inWords(store: Store, item: AuditItem, field: string, side: 'before' | 'after'): string | undefined {
  if (!item[side]) return undefined;
  const value = item[side][field];
  const result = item.entity === 'sync_operation' && results[String(value)];
  if (result) return t(result);
  const labels = setLabels[field];
  if (!labels || !Array.isArray(value)) return valueInWords(store, field, value);
  const other = [item[side === 'before' ? 'after' : 'before']?.[field]].flat();
  const own = value.filter((member) => !other.includes(member)).flatMap((member) => labels.get(member) ?? []);
  return own.map((label) => t(label)).join(', ') || '–';
}

/** The policies' variables are stored in one field. Each that has changed is told as a field of its own. */
function withAnswersAsFields(item: AuditItem): AuditItem {
  if (item.entity !== 'policy_library') return item;
  const answersIn = (side: AuditItem['before']): Answers => v.parse(v.fallback(Answers, {}), side?.answers);
  const changed = changedFields(answersIn(item.before), answersIn(item.after));
  function spread(side: AuditItem['before']): AuditItem['before'] {
    if (!side) return null;
    const { answers: _, ...others } = side;
    const inEffect = withDefaults(answersIn(side), locale());
    return { ...others, ...Object.fromEntries(changed.map((name) => [name, inEffect[name]])) };
  }
  return { ...item, before: spread(item.before), after: spread(item.after) };
}

export function changesOf(store: Store, entry: AuditItem): ChangeInWords[] {
  const item = withAnswersAsFields(entry);
  const says = (field: string): boolean =>
    propertyOf(field) !== undefined ||
    [item.before?.[field], item.after?.[field]].flat().some((value) => (value ?? false) !== false);
  return Object.keys({ ...item.before, ...item.after })
    .filter((field) => !TECHNICAL.test(field) && says(field))
    .map((field) => ({
      label: labelOf(field),
      before: inWords(store, item, field, 'before'),
      after: inWords(store, item, field, 'after'),
    }));
}

export function changesAsLine(store: Store, item: AuditItem): string {
  return changesOf(store, item)
    .map(({ label, before, after }) => `${label}: ${[before, after].filter(Boolean).join(' → ')}`)
    .join(' · ');
}
