import { tableNamed, tables } from '@kladde/shared/base/area';
import {
  declaredLabel,
  labelIn,
  labelsOfOperation,
  labelsWithin,
  valueLabel,
} from '@kladde/shared/base/labels';
import { formatAddress } from '@kladde/shared/base/language/format';
import { NAME_SEPARATOR, ownName } from '@kladde/shared/base/naming';
import type { TableName } from '@kladde/shared/base/tables';
import { Address, Day, Decimal, Id, Instant } from '@kladde/shared/base/values';
import { changesIn, type Sent, valuesIn } from '@kladde/shared/company/sync/settling/changes';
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
  picture: { de: '(Bild)', en: '(picture)' },
  unknown: { de: '(nicht auf diesem Gerät)', en: '(not on this device)' },
} satisfies Record<string, Phrase>;

/** Fields that mean something only to the program. */
const TECHNICAL =
  /^(id|version|clientId|\w+ClientId|sha256|format|takenAt|totals|sort|key|coverage|entryIds|sessionId|process)$/;

const INSTANT_FIELD = /(At|Start|End|^until)$/;
const DAY_FIELD = /(^date|^day|Date|Day|Until|On|^serviceFrom|^serviceTo)$/;

export interface Line {
  readonly field: string;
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
  if (field.endsWith('ClientId')) return t(phrases.picture);
  if (/(Ids?|By)$/.test(field) && v.is(Id, value)) return nameOf(store, value);
  if (INSTANT_FIELD.test(field) && v.is(Instant, value)) return formatDateTime(value);
  if ((DAY_FIELD.test(field) || /^(from|to)$/.test(field)) && v.is(Day, value)) return formatDay(value);
  if (field.endsWith('Cents') && Number.isSafeInteger(value)) return formatCents(Number(value));
  if (!v.is(Decimal, value)) return String(value);
  if (/Price$|^labourRate$/.test(field)) return formatPrice(String(value));
  if (/percent$/i.test(field)) return formatQuantity(String(value), '%');
  return field === 'quantity' ? formatQuantity(String(value)) : String(value);
}

/** A value with its unit, if its neighbours in the record or the payload give one. */
export function measureInWords(
  store: Store,
  labels: FieldLabels,
  field: string,
  value: unknown,
  neighbours: object | undefined,
  depth = 0,
): string {
  const { unitIn } = declaredLabel(labels, field);
  const unit = unitIn && neighbours && !isBlank(value) && fieldOf(neighbours, unitIn);
  return [valueInWords(store, labels, field, value, depth), ...(unit ? [unit] : [])].join(' ');
}

/** Blank values are left out, unless they are among `cleared`. */
export function linesOf(
  store: Store,
  labels: FieldLabels,
  values: object,
  { depth = 0, cleared = [] as readonly string[], neighbours = values } = {},
): Line[] {
  const shown = Object.entries(values).filter(
    ([field, value]) => !TECHNICAL.test(field) && (!isBlank(value) || cleared.includes(field)),
  );
  const units = shown.map(([field, value]) => !isBlank(value) && declaredLabel(labels, field).unitIn);
  return shown
    .filter(([field]) => !units.includes(field))
    .map(([field, value]) => ({
      field,
      label: t(labelIn(labels, field)),
      text: measureInWords(store, labels, field, value, neighbours, depth),
    }));
}

export function asText(lines: readonly Line[], separator = '\n'): string {
  return lines.map(({ label, text }) => `${label}: ${text}`).join(separator);
}

/** The database reorders the fields of a nested value, and two sides are compared more easily in one order. */
function inReadingOrder(values: object): object {
  const key = (field: string): string => (/^(name|title|description)$/.test(field) ? '' : field);
  return Object.fromEntries(Object.entries(values).sort(([a], [b]) => key(a).localeCompare(key(b))));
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
    if (typeof value[0] !== 'object') return items.join(', ');
    return items.map((item) => (items.length > 1 ? `– ${item}` : item)).join('\n');
  }
  if (v.is(Address, value)) return formatAddress(value) || t(phrases.empty);
  return asText(
    linesOf(store, labelsWithin(labels, field), inReadingOrder(value), { depth: depth + 1 }),
    depth === 0 ? '\n' : ' · ',
  );
}

/** What a person has entered, field by field. An edit gives its new values, a cleared field too. */
export function changeInWords(store: Store, sent: Sent, row?: object): Line[] {
  const values = valuesIn(sent);
  const shown = { cleared: Object.keys(changesIn(sent)), neighbours: { ...row, ...values } };
  return linesOf(store, labelsOfOperation(sent.opType), values, shown);
}
