import { tableNamed, tables } from '@kladde/shared/base/area';
import { declaredLabel, labelIn, labelsWithin, valueLabel } from '@kladde/shared/base/labels';
import { formatAddress } from '@kladde/shared/base/language/format';
import { NAME_SEPARATOR, ownName } from '@kladde/shared/base/naming';
import type { TableName } from '@kladde/shared/base/tables';
import { Address, Day, Decimal, Id, Instant } from '@kladde/shared/base/values';
import { changesIn } from '@kladde/shared/company/sync/settle';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import {
  formatCents,
  formatDateTime,
  formatDay,
  formatPrice,
  formatQuantity,
} from '../../base/language/format';
import { locale, t } from '../../base/language/locale';
import type { Store } from '../../store/store';

/** The console shows payloads that were refused for their very shape. */
const MAX_DEPTH = 6;

const phrases = {
  empty: { de: '(leer)', en: '(empty)' },
  yes: { de: 'Ja', en: 'Yes' },
  no: { de: 'Nein', en: 'No' },
  unknown: { de: '(nicht auf diesem Gerät)', en: '(not on this device)' },
} satisfies Record<string, Phrase>;

/** Fields that mean something only to the program. */
const TECHNICAL =
  /^(id|version|clientId|\w+ClientId|sha256|format|takenAt|totals|sort|key|coverage|entryIds|sessionId|process)$/;

const INSTANT_FIELD = /(At|Start|End)$/;
const DAY_FIELD = /(^date|Date|Day|Until|On|^serviceFrom|^serviceTo)$/;

/** How a person would type this field's value, if they would. */
export function typedAs(labels: FieldLabels, field: string): 'text' | 'decimal' | 'day' | undefined {
  const isChosen = declaredLabel(labels, field).values || /Ids?$/.test(field) || INSTANT_FIELD.test(field);
  if (isChosen || TECHNICAL.test(field)) return undefined;
  if (DAY_FIELD.test(field)) return 'day';
  return /^quantity$|Price$|percent$/i.test(field) ? 'decimal' : 'text';
}

export interface Line {
  readonly label: string;
  readonly text: string;
}

function isBlank(value: unknown): boolean {
  return (
    value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
  );
}

function nameOf(store: Store, id: string): string {
  for (const table of Object.keys(tables)) {
    const naming = tableNamed(table)?.naming;
    const row = naming && store.get(table as TableName, id);
    if (!row) continue;
    const wholeId = naming.after && fieldOf(row, naming.after);
    const parts = [v.is(Id, wholeId) && nameOf(store, wholeId), ownName(table, row, locale())];
    return parts.filter(Boolean).join(NAME_SEPARATOR) || '–';
  }
  return t(phrases.unknown);
}

/** The field's name decides, so that a note which happens to read like a date stays as it was typed. */
function scalarInWords(store: Store, labels: FieldLabels, field: string, value: unknown): string {
  if (typeof value === 'boolean') return t(value ? phrases.yes : phrases.no);
  const code = valueLabel(labels, field, value);
  if (code) return t(code);
  if (/(Ids?|By)$/.test(field) && v.is(Id, value)) return nameOf(store, value);
  if (INSTANT_FIELD.test(field) && v.is(Instant, value)) return formatDateTime(value);
  if ((DAY_FIELD.test(field) || /^(from|to)$/.test(field)) && v.is(Day, value)) return formatDay(value);
  if (field.endsWith('Cents') && Number.isSafeInteger(value)) return formatCents(Number(value));
  if (!v.is(Decimal, value)) return String(value);
  if (/Price$|^labourRate$/.test(field)) return formatPrice(String(value));
  if (/percent$/i.test(field)) return formatQuantity(String(value), '%');
  return field === 'quantity' ? formatQuantity(String(value)) : String(value);
}

function linesOf(store: Store, labels: FieldLabels, fields: object, depth: number): Line[] {
  return Object.entries(fields)
    .filter(([field, value]) => !TECHNICAL.test(field) && !isBlank(value))
    .map(([field, value]) => ({
      label: t(labelIn(labels, field)),
      text: valueInWords(store, labels, field, value, depth),
    }));
}

export function asText(lines: readonly Line[], separator = '\n'): string {
  return lines.map(({ label, text }) => `${label}: ${text}`).join(separator);
}

export function valueInWords(
  store: Store,
  labels: FieldLabels,
  field: string,
  value: unknown,
  depth = 0,
): string {
  if (isBlank(value)) return t(phrases.empty);
  if (typeof value !== 'object' || value === null) return scalarInWords(store, labels, field, value);
  if (depth > MAX_DEPTH) return '…';
  if (Array.isArray(value)) {
    const items = value.map((item) => valueInWords(store, labels, field, item, depth + 1));
    return items.join(typeof value[0] === 'object' ? '\n' : ', ');
  }
  if (v.is(Address, value)) return formatAddress(value) || t(phrases.empty);
  return asText(linesOf(store, labelsWithin(labels, field), value, depth + 1), depth === 0 ? '\n' : ' · ');
}

/** Any payload, field by field. An edit gives its new values, a cleared field too. */
export function payloadInWords(store: Store, labels: FieldLabels, payload: unknown): Line[] {
  if (typeof payload !== 'object' || payload === null) return [];
  const changes = Object.entries(changesIn(payload));
  if (changes.length === 0) return linesOf(store, labels, payload, 0);
  return changes.map(([field, { to }]) => ({
    label: t(labelIn(labels, field)),
    text: valueInWords(store, labels, field, to),
  }));
}
