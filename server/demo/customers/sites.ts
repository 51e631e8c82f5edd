import { createCustomer } from '@kladde/shared/customers/operations';
import { addUnit } from '@kladde/shared/customers/units';
import { addDocument } from '@kladde/shared/field/documents/operations';
import { storeFile } from '../../src/company/files/store-file';
import type { DemoContext } from '../context';
import { placeOf } from './customers';

const flats = [
  { name: 'Haus 8, EG links', occupant: { name: 'Frau Albers', phone: '0561 5550 431' } },
  {
    name: 'Haus 8, 1. OG rechts',
    occupant: { name: 'Herr Nowak', phone: '0561 5550 432' },
    accessNotes: 'Schichtdienst, bitte erst ab 13 Uhr klingeln.',
  },
  { name: 'Haus 10, Dachgeschoss', accessNotes: 'Steht leer. Den Schlüssel hat der Hausmeister.' },
];

const valves = `Absperrungen Wohnanlage Lindenhof

Haus 8:  Keller, Raum 3, Strang A und B
Haus 10: Heizraum, Hauptabsperrung Wasser und Gas
Haus 12: Waschküche, hinter der Revisionsklappe
`;

/** Flats and a document for the largest site, and a customer whom a technician entered a second time. */
export async function addSiteDetails(demo: DemoContext): Promise<void> {
  const at = demo.at(-29, '10:00');
  const { siteId } = placeOf(demo, 'linden');
  for (const flat of flats) {
    await demo.run('office', at, addUnit, { ...flat, id: demo.id('flat', flat.name), siteId });
  }
  const [clientId, fileName] = [demo.id('documentFile', 'valves'), 'Absperrungen.txt'];
  const file = { clientId, kind: 'document', name: fileName, bytes: Buffer.from(valves) } as const;
  await storeFile(demo.services, demo.caller('office'), file);
  const document = { id: demo.id('document', 'valves'), title: 'Lage der Absperrungen', clientId, fileName };
  await demo.run('office', at, addDocument, { ...document, siteId });

  await demo.run('tech', demo.at(-1, '15:40'), createCustomer, {
    id: demo.id('customer', 'brandesAgain'),
    name: 'Frau Brandes',
    address: { street: 'Rosenhang 31', postalCode: '', city: 'Kassel' },
    phone: '0171 5550 834',
  });
}
