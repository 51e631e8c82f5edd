import type { FieldLabel, FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { domain, tableNamed } from './area';
import { targetOf } from './references/lookup';
import type { TableName } from './tables';

export const languageLabels = {
  de: { de: 'Deutsch', en: 'German' },
  en: { de: 'Englisch', en: 'English' },
} satisfies Record<string, Phrase>;

/** Words that mean the same in any table or payload. */
const plainLabels: FieldLabels = {
  active: { de: 'Aktiv', en: 'Active' },
  address: { de: 'Adresse', en: 'Address' },
  archived: { de: 'Archiviert', en: 'Archived' },
  at: { de: 'Zeitpunkt', en: 'Time' },
  authorId: { de: 'Erfasst von', en: 'Recorded by' },
  city: { de: 'Ort', en: 'City' },
  country: { de: 'Land', en: 'Country' },
  createdAt: { de: 'Angelegt am', en: 'Created' },
  createdBy: { de: 'Angelegt von', en: 'Created by' },
  date: { de: 'Datum', en: 'Date' },
  day: { de: 'Tag', en: 'Day' },
  description: { de: 'Beschreibung', en: 'Description' },
  email: { de: 'E-Mail', en: 'E-mail' },
  endedAt: { de: 'Ende', en: 'End' },
  endsAt: { de: 'Ende', en: 'End' },
  fileName: { de: 'Dateiname', en: 'File name' },
  firstDay: { de: 'Erster Tag', en: 'First day' },
  format: { de: 'Format', en: 'Format' },
  from: { de: 'Von', en: 'From' },
  kind: { de: 'Art', en: 'Kind' },
  lastDay: { de: 'Letzter Tag', en: 'Last day' },
  late: { de: 'Nachgereicht', en: 'Late' },
  locale: { de: 'Sprache', en: 'Language', values: languageLabels },
  name: { de: 'Name', en: 'Name' },
  note: { de: 'Notiz', en: 'Note' },
  notes: { de: 'Notizen', en: 'Notes' },
  number: { de: 'Nummer', en: 'Number' },
  ordinal: { de: 'Laufende Nummer', en: 'Sequence number' },
  phone: { de: 'Telefon', en: 'Phone' },
  postalCode: { de: 'Postleitzahl', en: 'Postcode' },
  quantity: { de: 'Menge', en: 'Quantity', unitIn: 'unit' },
  reason: { de: 'Grund', en: 'Reason' },
  recordedAt: { de: 'Erfasst', en: 'Recorded' },
  recordId: { de: 'Eintrag', en: 'Record' },
  removed: { de: 'Entfernt', en: 'Removed' },
  sort: { de: 'Reihenfolge', en: 'Order in the list' },
  startedAt: { de: 'Beginn', en: 'Start' },
  startsAt: { de: 'Beginn', en: 'Start' },
  status: { de: 'Status', en: 'Status' },
  street: { de: 'Straße', en: 'Street' },
  text: { de: 'Text', en: 'Text' },
  title: { de: 'Titel', en: 'Title' },
  to: { de: 'Bis', en: 'To' },
  unit: { de: 'Einheit', en: 'Unit' },
  until: { de: 'Bis', en: 'Until' },
  userId: { de: 'Person', en: 'Person' },
  value: { de: 'Wert', en: 'Value' },
};

function own<Value>(entries: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** Empty for a field that nobody has labelled. */
export function declaredLabel(labels: FieldLabels, field: string): FieldLabel {
  return { ...own(plainLabels, field), ...own(labels, field) };
}

/** For a name that has no label, such as one of a newer release: `meterReadingId` is "Meter reading". */
export function speltOut(name: string): Phrase {
  const words = name
    .replace(/(?<=.)(Ids?|Cents)$/, '')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
    .toLowerCase();
  const spelt = words.charAt(0).toUpperCase() + words.slice(1);
  return { de: spelt, en: spelt };
}

export function labelIn(labels: FieldLabels, field: string): Phrase {
  const { de, en } = declaredLabel(labels, field);
  return de && en ? { de, en } : speltOut(field);
}

export function valueLabel(labels: FieldLabels, field: string, value: unknown): Phrase | undefined {
  return typeof value === 'string' ? own(declaredLabel(labels, field).values, value) : undefined;
}

/** The labels that hold within a field's value. */
export function labelsWithin(labels: FieldLabels, field: string): FieldLabels {
  return { ...labels, ...declaredLabel(labels, field).fields };
}

/** A reference that has no label of its own takes that of the table it points at. */
export function labelsOfTable(table: string): FieldLabels {
  const { references = {}, fieldLabels } = tableNamed(table) ?? {};
  const targets = Object.keys(references)
    .filter((field) => !own(plainLabels, field))
    .map((field) => [field, tableNamed(targetOf(table, field) ?? '')?.label]);
  return { ...Object.fromEntries(targets), ...fieldLabels };
}

export function labelsOfOperation(type: string): FieldLabels {
  const operation = domain.operations.get(type);
  const table = operation?.settling?.record?.table ?? operation?.subject ?? '';
  return { ...labelsOfTable(table), ...operation?.fieldLabels };
}

export function fieldLabel(table: TableName, field: string): Phrase {
  return labelIn(labelsOfTable(table), field);
}

/** For a field that holds a `PhraseText`. */
export const causeLabel = { de: 'Ursache', en: 'Cause', fields: languageLabels };
