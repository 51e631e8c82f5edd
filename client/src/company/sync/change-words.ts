import { formatAddress } from '@kladde/shared/base/language/format';
import type { TableName } from '@kladde/shared/base/tables';
import { Address, Day, Decimal, Id, Instant } from '@kladde/shared/base/values';
import { captionOf } from '@kladde/shared/company/sync/caption';
import { fieldLabel } from '@kladde/shared/company/sync/field-labels';
import { changesIn } from '@kladde/shared/company/sync/settle';
import { propertyOf, titleOf } from '@kladde/shared/policies/templates/schema';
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
import { codeLabel, isCoded } from './code-labels';

/** The console shows payloads that were refused for their very shape. */
const MAX_DEPTH = 6;

const phrases = {
  empty: { de: '(leer)', en: '(empty)' },
  yes: { de: 'Ja', en: 'Yes' },
  no: { de: 'Nein', en: 'No' },
  unknown: { de: '(nicht auf diesem Gerät)', en: '(not on this device)' },
} satisfies Record<string, Phrase>;

const namedTables: readonly TableName[] = [
  'workOrders',
  'customers',
  'sites',
  'units',
  'users',
  'teams',
  'roles',
  'positions',
  'changeOrders',
  'milestones',
  'orderTemplates',
  'suppliers',
  'articles',
  'invoiceDocuments',
  'invoices',
];

/** Fields that mean something only to the program. */
const TECHNICAL =
  /^(id|version|clientId|\w+ClientId|sha256|format|takenAt|totals|sort|key|coverage|entryIds|sessionId|process)$/;

const INSTANT_FIELD = /(At|Start|End)$/;
const DAY_FIELD = /(^date|Date|Day|Until|On|^serviceFrom|^serviceTo)$/;

/** How a person would type this field's value, if they would. */
export function typedAs(field: string): 'text' | 'decimal' | 'day' | undefined {
  const isChosen = isCoded(field) || /Ids?$/.test(field) || INSTANT_FIELD.test(field);
  if (isChosen || TECHNICAL.test(field)) return undefined;
  if (DAY_FIELD.test(field)) return 'day';
  return /^quantity$|Price$|percent$/i.test(field) ? 'decimal' : 'text';
}

export interface Line {
  readonly label: string;
  readonly text: string;
}

/** The name of a record's field, or of one of the policies' variables. */
export function labelOf(field: string): string {
  return propertyOf(field) ? titleOf(field, locale()) : t(fieldLabel(field));
}

function isBlank(value: unknown): boolean {
  return (
    value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
  );
}

function nameOf(store: Store, id: string): string {
  const payment = store.get('payments', id);
  if (payment) return `${formatCents(payment.amountCents)}, ${formatDay(payment.paidOn)}`;
  const record = store.get('billingRecords', id);
  if (record) return record.workOrderId ? nameOf(store, record.workOrderId) : (record.title ?? '–');
  for (const table of namedTables) {
    const row = store.get(table, id);
    if (!row) continue;
    const own = ['name', 'title', 'description', 'number'].map((field) => fieldOf(row, field)).find(Boolean);
    return captionOf([{ table, row }]) ?? String(own ?? '–');
  }
  return t(phrases.unknown);
}

/** The field's name decides, so that a note which happens to read like a date stays as it was typed. */
function scalarInWords(store: Store, field: string, value: unknown): string {
  if (typeof value === 'boolean') return t(value ? phrases.yes : phrases.no);
  const code = codeLabel(field, value);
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

function linesOf(store: Store, fields: object, depth: number): Line[] {
  return Object.entries(fields)
    .filter(([field, value]) => !TECHNICAL.test(field) && !isBlank(value))
    .map(([field, value]) => ({
      label: labelOf(field),
      text: valueInWords(store, field, value, depth),
    }));
}

export function asText(lines: readonly Line[], separator = '\n'): string {
  return lines.map(({ label, text }) => `${label}: ${text}`).join(separator);
}

export function valueInWords(store: Store, field: string, value: unknown, depth = 0): string {
  if (isBlank(value)) return t(phrases.empty);
  if (typeof value !== 'object' || value === null) return scalarInWords(store, field, value);
  if (depth > MAX_DEPTH) return '…';
  if (Array.isArray(value)) {
    const items = value.map((item) => valueInWords(store, field, item, depth + 1));
    return items.join(typeof value[0] === 'object' ? '\n' : ', ');
  }
  if (v.is(Address, value)) return formatAddress(value) || t(phrases.empty);
  return asText(linesOf(store, value, depth + 1), depth === 0 ? '\n' : ' · ');
}

/** Any payload, field by field. An edit gives its new values, a cleared field too. */
export function payloadInWords(store: Store, payload: unknown): Line[] {
  if (typeof payload !== 'object' || payload === null) return [];
  const changes = Object.entries(changesIn(payload));
  if (changes.length === 0) return linesOf(store, payload, 0);
  return changes.map(([field, { to }]) => ({
    label: labelOf(field),
    text: valueInWords(store, field, to),
  }));
}
