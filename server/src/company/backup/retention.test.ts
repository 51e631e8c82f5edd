import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dueDay, newName, readName } from './names';
import { chooseExpired } from './retention';

/** The last name is the newest backup. */
function expired(names, keep, contents = {}) {
  const read = async (name) => ({ businesses: ['brandt'], held: [], lacking: [], ...contents[name] });
  return chooseExpired(names.map(readName), names.at(-1), { months: 0, ...keep }, read);
}

test('the backups of the newest days and the first of each kept month stay', async () => {
  const days = ['2025-11-01', '2025-12-03', '2025-12-04', '2026-01-01', '2026-01-02', '2026-01-09'];
  const names = [...days, '2026-01-10-020000', '2026-01-10-140000'];
  assert.equal(await expired(names, { days: 2, months: 2 }), ['2025-11-01', '2025-12-04', '2026-01-02']);
  assert.equal(await expired([...days, '2030-01-01'], { days: 7 }), []);
});

test('incomplete backups push out no complete one, then or later, and do not pile up', async () => {
  const incomplete = ['03', '04', '05', '06'].map((day) => `2026-01-${day}-020000.incomplete`);
  const names = ['2025-12-31', '2026-01-01', '2026-01-02', ...incomplete];
  assert.equal(await expired(names, { days: 2 }), incomplete.slice(0, 2));
  assert.equal(await expired([...names, '2026-01-07'], { days: 2 }), [
    '2025-12-31',
    '2026-01-01',
    ...incomplete.slice(0, 3),
  ]);
});

test('an incomplete backup stays while it has a file that the newest lacks', async () => {
  const names = ['01', '02', '03'].map((day) => `2026-01-${day}-020000.incomplete`);
  const contents = { [names[0]]: { held: ['photo'] }, [names[2]]: { lacking: ['plan', 'photo'] } };
  assert.equal(await expired(names, { days: 1 }, contents), [names[1]]);
});

test('the backups of a business that the server no longer has stay', async () => {
  const names = ['2026-01-01', '2026-01-02', '2026-01-03'];
  assert.equal(await expired(names, { days: 1 }, { '2026-01-01': { businesses: ['wolf'] } }), ['2026-01-02']);
});

test('a backup falls due at its local time', () => {
  assert.is(dueDay(new Date(2026, 0, 1, 1, 59), '02:00'), '2025-12-31');
  assert.is(dueDay(new Date(2026, 0, 1, 2, 0), '02:00'), '2026-01-01');
});

test('a backup is named by the local time, and never as another one', () => {
  const now = new Date(2026, 0, 1, 2, 0, 59);
  assert.is(newName(now, true, []), '2026-01-01-020059');
  assert.is(newName(now, false, [readName('2026-01-01-020059')]), '2026-01-01-020100.incomplete');
});

test.run();
