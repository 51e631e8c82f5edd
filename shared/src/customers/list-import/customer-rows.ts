import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import { foldWord } from '../../company/list-import/columns';
import type { RowCells } from '../../company/list-import/read-rows';
import type { CustomerField } from './fields';
import { ImportedCustomer } from './operations';

const zeroRestored: Phrase = {
  de: 'Der Postleitzahl wurde die führende Null ergänzt.',
  en: 'The postcode has been given back its leading zero.',
};

const kindWords = {
  private: 'Privat Privatkunde Privatperson Person',
  business: 'Firma Gewerbe gewerblich Geschäftskunde Firmenkunde Unternehmen company',
  public: 'Öffentlich Behörde publicbody',
};

export interface CustomerRow {
  readonly customer: ImportedCustomer;
  readonly note: Phrase | undefined;
}

function joined(parts: readonly (string | undefined)[], separator = ' '): string | undefined {
  return parts.filter(Boolean).join(separator) || undefined;
}

function isGermany(country: string): boolean {
  return ['d', 'de', 'deu', 'deutschland', 'germany'].includes(foldWord(country));
}

/** `homeCountry` holds for a row that names none. */
export function readCustomer(cells: RowCells<CustomerField>, homeCountry: string): CustomerRow {
  const { text } = cells;
  const person = joined([text('firstName'), text('lastName') ?? text('name')]);
  const company = text('company') ?? (text('lastName') && text('name'));
  const name = joined([company ?? person, text('nameAddition')]) ?? '';
  const contact = text('contact') ?? (company && person !== company ? person : undefined);

  const [, codeInCity, cityAlone] = /^(?:D-)?(\d{4,5})\s+(.+)$/.exec(text('city') ?? '') ?? [];
  const code = (text('postalCode') ?? codeInCity ?? '').replace(/^(?:DE?-|')(?=\d)|(?<=^\d{4,5})\.0$/g, '');
  const country = text('country');
  const lostZero = /^\d{4}$/.test(code) && isGermany(country ?? homeCountry);
  const address = {
    street: joined([text('street'), text('houseNumber')]) ?? '',
    postalCode: lostZero ? `0${code}` : code,
    city: (text('postalCode') ? undefined : cityAlone) ?? text('city') ?? '',
    ...(country && { country }),
  };

  const [number, phone, mobile, email] = [text('number'), text('phone'), text('mobile'), text('email')];
  const paymentDays = cells.decimal('paymentDays');
  const identity = number ? [number] : [name, address.street, address.postalCode, phone ?? '', email ?? ''];
  const customer = parse(ImportedCustomer, {
    // The same row gives the same id, so a second import knows it even after the customer has been edited.
    id: deriveId('importedCustomer', JSON.stringify([name, ...identity])),
    number,
    name,
    kind: cells.choice('kind', kindWords) ?? (company || text('vatId') ? 'business' : 'private'),
    address: Object.values(address).some(Boolean) ? address : null,
    phone: phone ?? mobile,
    email,
    contact,
    notes: joined([text('notes'), phone && mobile && `Mobil: ${mobile}`], '\n'),
    vatId: text('vatId'),
    debtorNumber: text('debtorNumber'),
    paymentDays: paymentDays && Number(paymentDays),
    invoiceEmail: text('invoiceEmail'),
    invoiceFormat: cells.choice('invoiceFormat', { zugferd: 'Factur-X', xrechnung: 'XRechnung' }),
    leitwegId: text('leitwegId'),
    constructionCertificateUntil: cells.day('constructionCertificateUntil'),
  });
  return { customer, note: lostZero ? zeroRestored : undefined };
}
