import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { renderReport } from './pdf';

const { resolve } = createRequire(import.meta.url);
const at = '2026-03-04T07:00:00.000Z';
const signed = {
  status: 'approved',
  revision: 1,
  approvedAt: at,
  signerName: 'Kim',
  signatureClientId: randomUUID(),
};
const empty = {
  format: 1,
  kind: 'completion',
  date: '2026-03-04',
  takenAt: at,
  locale: 'de',
  timeZone: 'Europe/Berlin',
  company: { name: 'Brandt Haustechnik' },
  customer: { name: 'Kim Sommer' },
  order: { id: randomUUID(), title: 'Wartung' },
  people: [],
  timeEntries: [],
  totals: { travel: 0, work: 0, pause: 0 },
  materials: [],
  checklist: [],
  notes: [],
  photos: [],
};

async function render(content) {
  const fonts = { locate: resolve, read: (file) => readFile(resolve(file)), onMissing: () => {} };
  return Buffer.from(
    await (await renderReport(signed, { ...empty, ...content }, new Map(), fonts)).arrayBuffer(),
  );
}

const pagesOf = (input) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8', maxBuffer: 2 ** 25 })
    .split('\f')
    .slice(0, -1);

test('the same snapshot gives the same bytes, whatever was rendered before or at the same time', async () => {
  const summary = 'Oskar Uhl, Ayse Gul, Zoltan';
  const first = await render({ summary });
  const [, second] = await Promise.all([render({ summary: 'ÖÜÄ Ş ğ Ż é' }), render({ summary })]);
  assert.ok(first.equals(second));
});

test('names keep their letters, and a sign that the font lacks never turns into another', async () => {
  const [page] = pagesOf(await render({ summary: 'Şükrü Çağlayan, Łódź, Євген, Nguyễn\n0,3 Ω ≤ 1 Ω 🔥' }));
  assert.match(page, 'Şükrü Çağlayan, Łódź, Євген, Nguyễn');
  assert.match(page, '0,3 Ω <= 1 Ω ?');
  assert.match(page, 'Nummer folgt');
});

test('a very long word and a note longer than a page are printed whole, with no hyphen added', async () => {
  const notes = [{ person: 'Kim', recordedAt: at, text: 'Zeile\n'.repeat(120) }];
  const text = pagesOf(await render({ summary: `${'x'.repeat(500)} ${'xę'.repeat(200)}`, notes })).join('');
  assert.is(text.match(/x/g).length, 700);
  assert.not.match(text, /x-/);
  assert.is(text.match(/Zeile/g).length, 120);
});

test('a long table repeats its head, loses no row, and every page is numbered', async () => {
  const entry = { person: 'Timo', kind: 'work', startedAt: at, endedAt: '2026-03-04T08:00:00.000Z' };
  const pages = pagesOf(await render({ timeEntries: Array(75).fill(entry) }));
  assert.ok(pages.length > 2);
  assert.is(pages.join('').match(/08:00 – 09:00/g).length, 75);
  for (const [index, page] of pages.entries()) {
    assert.match(page, `Seite ${index + 1} von ${pages.length}`);
    assert.is(page.includes('Von – bis'), page.includes('Timo'));
  }
});

test('a table of two hundred pages still breaks across them', async () => {
  const notes = Array(75).fill({ person: 'Kim', recordedAt: at, text: `${'a\n'.repeat(150)}Ende` });
  assert.is(
    pagesOf(await render({ notes }))
      .join('')
      .match(/Ende/g).length,
    75,
  );
});

test.run();
