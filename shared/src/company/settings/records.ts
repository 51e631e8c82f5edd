import type { FieldLabels } from '@kladde/sync-protocol/labels';
import { locales } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { defineTable, toEveryone } from '../../base/define-table';
import { MaybeIban } from '../../base/identifiers/iban';
import { modules } from '../../base/rights';
import {
  Address,
  Count,
  Id,
  MaybeEmail,
  MaybeText,
  oneOfDeclared,
  recordFields,
  Sha256,
  Text,
} from '../../base/values';

/** Every tenant has one company record, under this id. */
export const COMPANY_ID = '00000000-0000-4000-8000-000000000001';

/** The fields of the company that may be left empty. */
export const companyDetails = {
  address: v.nullable(Address),
  email: MaybeEmail,
  phone: MaybeText,
  website: MaybeText,
  vatId: MaybeText,
  taxNumber: MaybeText,
  bankName: MaybeText,
  iban: MaybeIban,
  bic: MaybeText,
  /** Register entry, managing directors and whatever else a letter's foot has to say. */
  legalNotice: MaybeText,
};

export const Company = v.object({
  ...recordFields,
  name: Text,
  ...companyDetails,
  logoClientId: v.nullable(Id),
  logoSha256: v.nullable(Sha256),
  /** The language of documents for customers. */
  locale: v.picklist(locales),
  timeZone: Text,
  modules: v.array(oneOfDeclared(modules)),
});
export type Company = v.InferOutput<typeof Company>;

export const rangeKinds = ['customer', 'order', 'invoice'] as const;
export type RangeKind = (typeof rangeKinds)[number];

export const NumberRange = v.object({
  ...recordFields,
  kind: v.picklist(rangeKinds),
  prefix: v.string(),
  withYear: v.boolean(),
  padding: Count,
  next: Count,
  /** The year that `next` counts in. A range with a year starts again at 1. */
  year: v.nullable(Count),
  /** Set by a restore, until an administrator has confirmed the next number. */
  locked: v.boolean(),
});
export type NumberRange = v.InferOutput<typeof NumberRange>;

/** A number that has been given, and so is never given again. Its id follows from kind and number. */
const IssuedNumber = v.object({
  ...recordFields,
  kind: v.picklist(rangeKinds),
  number: Text,
  recordId: Id,
});

export const companyLabels = {
  website: { de: 'Website', en: 'Website' },
  vatId: { de: 'USt-IdNr.', en: 'VAT ID' },
  taxNumber: { de: 'Steuernummer', en: 'Tax number' },
  bankName: { de: 'Bank', en: 'Bank' },
  iban: { de: 'IBAN', en: 'IBAN' },
  bic: { de: 'BIC', en: 'BIC' },
  legalNotice: { de: 'Pflichtangaben', en: 'Legal notice' },
  logoSha256: { de: 'Prüfsumme des Logos', en: 'Checksum of the logo' },
  timeZone: { de: 'Zeitzone', en: 'Time zone' },
  modules: { de: 'Bereiche', en: 'Areas' },
} satisfies FieldLabels;

export const rangeLabels = {
  kind: {
    values: {
      customer: { de: 'Kunde', en: 'Customer' },
      order: { de: 'Auftrag', en: 'Order' },
      invoice: { de: 'Rechnung', en: 'Invoice' },
    },
  },
  prefix: { de: 'Präfix', en: 'Prefix' },
  withYear: { de: 'Mit Jahreszahl', en: 'With the year' },
  padding: { de: 'Stellen', en: 'Digits' },
  next: { de: 'Nächste Nummer', en: 'Next number' },
  year: { de: 'Jahr', en: 'Year' },
  locked: { de: 'Gesperrt', en: 'Locked' },
} satisfies FieldLabels;

export const companyTables = {
  companies: defineTable({
    label: { de: 'Betrieb', en: 'Company' },
    record: Company,
    indexes: [],
    sharing: {
      ...toEveryone,
      secrets: {
        taxNumber: 'company.readBank',
        bankName: 'company.readBank',
        iban: 'company.readBank',
        bic: 'company.readBank',
      },
    },
    naming: { fields: ['name'] },
    fieldLabels: companyLabels,
    references: { logoClientId: 'uploads' },
  }),
  numberRanges: defineTable({
    label: { de: 'Nummernkreis', en: 'Number range' },
    record: NumberRange,
    indexes: [],
    sharing: {
      root: (range) => range.id,
      wholeWith: ['orders.readAll', 'settings.manage'],
      alwaysReported: true,
    },
    naming: { fields: ['prefix'] },
    fieldLabels: rangeLabels,
  }),
  issuedNumbers: defineTable({
    label: { de: 'Vergebene Nummer', en: 'Issued number' },
    record: IssuedNumber,
    indexes: ['recordId'],
    audited: false,
    fieldLabels: rangeLabels,
    references: { recordId: null },
  }),
};
