import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DuplicateIndex, findDuplicates } from './duplicates';

const address = { street: 'Amselweg 14', postalCode: '34128', city: 'Kassel' };
const heike = { id: 'heike', name: 'Heike Müller', address, phone: '0561 5550 811' };

test('a surname or a phone number alone warns while typing', () => {
  assert.equal(findDuplicates({ name: 'mueller' }, [heike])[0]?.reasons, ['similarName']);
  assert.equal(findDuplicates({ name: '', phone: '+49 561 5550811' }, [heike])[0]?.reasons, ['samePhone']);
});

test('a customer is no duplicate of itself, and one that was merged away is of nobody', () => {
  assert.equal(findDuplicates(heike, [heike]), []);
  assert.equal(findDuplicates({ name: heike.name }, [{ ...heike, mergedIntoId: 'other' }]), []);
  assert.equal(findDuplicates({ name: heike.name }, [{ ...heike, archived: true }]), []);
});

test('an index finds what is added to it later, and nothing for an empty candidate', () => {
  const index = new DuplicateIndex([{ name: 'GmbH' }]);
  assert.equal(findDuplicates({ name: heike.name }, index), []);
  index.add(heike);
  assert.is(findDuplicates({ name: heike.name }, index)[0]?.customer, heike);
  assert.equal(findDuplicates({ name: '' }, index), []);
});

test('an index follows changed and removed customers, a slice at a time', () => {
  const others = Array.from({ length: 250 }, (_, count) => ({ name: `Firma ${count} GmbH` }));
  const index = new DuplicateIndex();
  assert.equal([index.follow([...others, heike]), index.follow([...others, heike])], [false, true]);
  assert.is(index.find({ name: heike.name }).length, 1);
  assert.ok(index.follow([...others, { ...heike, name: 'Heike Wolf' }]));
  assert.equal([index.find({ name: heike.name }).length, index.find({ name: 'Heike Wolf' }).length], [0, 1]);
});

test('an index that is given a new list halfway drops what the old one still held', () => {
  const others = Array.from({ length: 450 }, (_, count) => ({ name: `Firma ${count} GmbH` }));
  const [before, after] = [
    [...others, heike],
    [...others, { ...heike, name: 'Heike Wolf' }],
  ];
  const index = new DuplicateIndex();
  assert.equal(
    [before, after, after, after].map((list) => index.follow(list)),
    [false, false, true, true],
  );
  assert.equal([index.find({ name: heike.name }).length, index.find({ name: 'Heike Wolf' }).length], [0, 1]);
});

test.run();
