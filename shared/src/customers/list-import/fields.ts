import { namedBy, own } from '../../company/list-import/fields';
import { customerLabels } from '../labels';

const named = namedBy(customerLabels);

export const customerFields = {
  number: own('Kundennummer', 'Customer number', 'nr kdnr knr kundenid customerid'),
  name: named('name', 'name1 kunde kundenname customer customername client fullname'),
  company: own('Firma', 'Company', 'firmenname unternehmen companyname organisation organization'),
  nameAddition: own('Namenszusatz', 'Name addition', 'name2 zusatz'),
  firstName: own('Vorname', 'First name', 'givenname'),
  lastName: own('Nachname', 'Last name', 'familienname surname'),
  kind: named('kind', 'kundenart kundentyp'),
  street: named(
    'street',
    'str strassenr strassehausnr strasseundhausnr adresse anschrift address address1 streetaddress',
  ),
  houseNumber: own('Hausnummer', 'House number', 'hnr'),
  postalCode: named('postalCode', 'plz zip zipcode'),
  city: named('city', 'stadt wohnort town plzort'),
  country: named('country', 'staat lkz ländercode'),
  phone: named('phone', 'tel telnr telefonnr telefon1 festnetz telephone phonenr'),
  mobile: own('Mobil', 'Mobile', 'handy handynr mobilnr mobiltelefon mobilephone cell'),
  email: named('email', 'mail emailadresse mailadresse emailaddress'),
  contact: own('Ansprechperson', 'Contact person', 'ansprechpartner ansprechpartnerin kontakt'),
  notes: named('notes', 'notiz bemerkung bemerkungen kommentar note remarks comment comments'),
  vatId: named('vatId', 'ustid ustidentnr umsatzsteuerid uid vatnr'),
  debtorNumber: named('debtorNumber', 'debitor debitorenkonto'),
  paymentDays: named('paymentDays', 'zahlungsziel zahlungszieltage'),
  invoiceEmail: named('invoiceEmail', 'rechnungsemail'),
  invoiceFormat: named('invoiceFormat'),
  leitwegId: named('leitwegId'),
  constructionCertificateUntil: named('constructionCertificateUntil'),
};
export type CustomerField = keyof typeof customerFields;
