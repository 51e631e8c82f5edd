import { labelIn, labelsOfOperation } from '@kladde/shared/base/labels';
import { moduleDefinitions, modules, rightDefinitions, rights } from '@kladde/shared/base/rights';
import { auditedEntities } from '@kladde/shared/company/audit/entity';
import type { AuditItem } from '@kladde/shared/company/audit/item';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';
import type { Store } from '../../store/store';
import { auditParts } from '../page-parts';
import { valueInWords } from '../sync/change-words';

const TECHNICAL = /^(version|clientId|\w+ClientId|\w*[sS]ha256|clientOpIds|outline|departures)$/;

const setLabels: Readonly<Record<string, ReadonlyMap<unknown, Phrase>>> = {
  rights: new Map(rights.map((right) => [right, rightDefinitions[right].label])),
  modules: new Map(modules.map((module) => [module, moduleDefinitions[module].label])),
};

interface ChangeInWords {
  readonly label: string;
  /** Undefined where the record did not exist. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Of rights and modules, only those that the other side lacks are told. */
function inWords(
  store: Store,
  labels: FieldLabels,
  item: AuditItem,
  field: string,
  side: 'before' | 'after',
): string | undefined {
  if (!item[side]) return undefined;
  const value = item[side][field];
  const members = setLabels[field];
  if (!members || !Array.isArray(value)) return valueInWords(store, labels, field, value);
  const other = [item[side === 'before' ? 'after' : 'before']?.[field]].flat();
  const own = value
    .filter((member) => !other.includes(member))
    .flatMap((member) => members.get(member) ?? []);
  return own.map((label) => t(label)).join(', ') || '–';
}

export function changesOf(store: Store, entry: AuditItem): ChangeInWords[] {
  const item = auditParts.all().reduce((shown, { rewrite }) => rewrite(shown), entry);
  const labels = { ...labelsOfOperation(item.action), ...auditedEntities().get(item.entity)?.fieldLabels };
  const says = (field: string): boolean =>
    !(field in { ...entry.before, ...entry.after }) ||
    [item.before?.[field], item.after?.[field]].flat().some((value) => (value ?? false) !== false);
  return Object.keys({ ...item.before, ...item.after })
    .filter((field) => !TECHNICAL.test(field) && says(field))
    .map((field) => ({
      label: t(labelIn(labels, field)),
      before: inWords(store, labels, item, field, 'before'),
      after: inWords(store, labels, item, field, 'after'),
    }));
}

export function changesAsLine(store: Store, item: AuditItem): string {
  return changesOf(store, item)
    .map(({ label, before, after }) => `${label}: ${[before, after].filter(Boolean).join(' → ')}`)
    .join(' · ');
}
