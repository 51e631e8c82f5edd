import { formerNames } from '@kladde/shared/customers/merge/former-names';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import '@kladde/shared/app/areas';
import { SearchIndex } from '@kladde/shared/company/search/search-index';

const at = (street: string) => ({ street, postalCode: '01067', city: 'Dresden' });

function filled() {
  const index = new SearchIndex();
  const put = (table: string, id: string, fields: object) =>
    index.put(table, id, { id, version: 1, ...fields });
  put('customers', 'müller', {
    name: 'Bäckerei Müller',
    number: 'K-10007',
    address: at('Hauptstr. 12'),
    phone: '0351 / 48 12 345',
  });
  put('customers', 'möller', { name: 'Jens Möller', number: 'K-10008' });
  put('customers', 'meyer', { name: 'Ayşe Meyer', number: 'K-10009' });
  put('contacts', 'contact', { name: 'Petra Wojcik', phone: '+49 171 5550123', customerId: 'meyer' });
  put('sites', 'shop', { name: 'Filiale Nord', address: at('Königsbrücker Straße 5'), customerId: 'müller' });
  put('units', 'flat', { name: '2. OG', occupant: { name: 'Okafor' }, siteId: 'shop' });
  put('workOrders', 'service', {
    title: 'Heizungswartung',
    number: 'A-2026-0042',
    reference: 'PO 7781/B',
    customerId: 'müller',
    siteId: 'shop',
  });
  const ids = (query: string) => [...index.find(query)].map(({ id }) => id);
  return { index, put, ids };
}

test('a record is found first however its name, number, address or phone is typed', () => {
  const { ids } = filled();
  const queries = {
    müller: [
      'Müller',
      'MUELLER',
      'muller',
      'Mülelr',
      'baeck',
      'K-10007',
      'Hauptstraße 12',
      'Haupt Str. 12',
      '01067 bäckerei',
    ],
    meyer: ['Maier', 'ayse', 'Wojcik', '0171 555 01 23', '5550123'],
    shop: ['koenigsbruecker str', 'filale nord', 'Okafor'],
    service: [
      'wartung',
      'heizugn',
      'Heizunswartunk',
      '42',
      'a-2026-0042',
      'A20260042',
      '7781',
      'müller heiz',
    ],
  };
  for (const [id, typed] of Object.entries(queries)) {
    for (const query of typed) assert.is(ids(query)[0], id, query);
  }
  assert.is(ids('+49 (0)351 4812345')[0], 'müller');
});

test('every word has to be found, and a number has to be right', () => {
  const { ids } = filled();
  for (const query of ['meyer wartung', 'K-10017', 'Zimmermann', '', '%*('])
    assert.equal(ids(query), [], query);
});

test('a result names what it belongs to, and the contact that was found', () => {
  const { index } = filled();
  assert.is([...index.find('42')][0]?.subtitle, 'A-2026-0042 · Bäckerei Müller · Filiale Nord · PO 7781/B');
  assert.is([...index.find('wojcik')][0]?.subtitle, 'K-10009 · Petra Wojcik');
});

test('a renamed customer takes their orders along, and a removed row is gone', () => {
  const { index, put, ids } = filled();
  put('customers', 'müller', { name: 'Konditorei Lenz' });
  index.put('sites', 'shop', undefined);
  assert.equal(ids('lenz'), ['müller', 'service']);
  for (const query of ['bäckerei', 'filiale', 'okafor']) assert.equal(ids(query), [], query);
});

test('the old name and number of a merged customer find the last one of a chain of merges', () => {
  const { index, put, ids } = filled();
  const merged = [
    { id: 'meyer', name: 'Ayşe Meyer', number: 'K-10009', mergedIntoId: 'möller' },
    { id: 'möller', name: 'Jens Möller', number: 'K-10008', mergedIntoId: 'müller' },
  ];
  for (const customer of merged) put('customers', customer.id, customer);
  for (const query of ['K-10009', 'meyer', 'K-10008'])
    assert.equal(ids(query), ['müller', 'shop', 'service'], query);
  assert.is(
    [...index.find('10009')][0]?.subtitle,
    'K-10007 · Ayşe Meyer (K-10009) · Hauptstr. 12, 01067 Dresden',
  );
  assert.equal([...index.find('meyer', ({ id }) => id !== 'müller')], []);
  assert.equal(Object.fromEntries(formerNames(merged as never)), {
    möller: 'Ayşe Meyer K-10009',
    müller: 'Ayşe Meyer K-10009 Jens Möller K-10008',
  });
});

test('what the user may not see finds nothing and is not quoted', () => {
  const { index } = filled();
  const onlyOrders = ({ table }) => table === 'workOrders';
  assert.equal([...index.find('bäckerei', onlyOrders)], []);
  assert.is([...index.find('wartung', onlyOrders)][0]?.subtitle, 'A-2026-0042 · PO 7781/B');
});

test('the best of each type can be had alone', () => {
  const { index } = filled();
  assert.equal([...index.find('müller', undefined, 1)].map(({ id }) => id).sort(), [
    'müller',
    'service',
    'shop',
  ]);
});

test('the best few of many hits are those that the whole list begins with', () => {
  const { index, put } = filled();
  for (let nth = 0; nth < 200; nth++) {
    const createdAt = new Date(((nth * 37) % 50) * 1000).toISOString();
    put('workOrders', `job ${nth}`, {
      title: nth % 3 ? 'Therme' : 'Thermostat',
      customerId: 'meyer',
      createdAt,
    });
  }
  for (const query of ['therm', 'therme', 'thermostat meyer']) {
    assert.equal([...index.find(query, undefined, 6)], [...index.find(query)].slice(0, 6), query);
  }
});

test.run();
