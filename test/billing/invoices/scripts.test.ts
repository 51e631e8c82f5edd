import { execFileSync } from 'node:child_process';
import { fonts } from '@kladde/server/base/pdf/font-files';
import { unprintableCharacters } from '@kladde/shared/base/pdf/characters';
import { scriptFile } from '@kladde/shared/base/pdf/font-families';
import { openFont } from '@kladde/shared/base/pdf/noto-files';
import { shape } from '@kladde/shared/base/pdf/shaping';
import { missingToBill } from '@kladde/shared/billing/drafts/problems';
import { renderLetter } from '@kladde/shared/billing/letter/letter';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { misplacedWords, pdfPages } from '../../support/pdf';
import { buyer, cases, invoice } from './cases';
import { inManyScripts, names } from './scripts';

async function render(content) {
  const files: string[] = [];
  const read = (file) => {
    files.push(file);
    return fonts.read(file);
  };
  const letter = await renderLetter(content, undefined, { ...fonts, read });
  return { pdf: Buffer.from(await letter.arrayBuffer()), files };
}

/** Without the marks that pdftotext puts round what runs from right to left. */
const textOf = (pdf) =>
  pdfPages(pdf)
    .join(' ')
    .replace(/[\u202a-\u202c]/g, '');

const all = textOf((await render(inManyScripts)).pdf);

for (const [script, name] of Object.entries(names)) {
  test(`a name in ${script} can be read from the invoice, in bold and between Latin words`, () => {
    const [before, after] = all.split(`Bad von ${name}, 3. Stock`);
    assert.ok(after !== undefined && before?.includes(name), all);
  });
}

test('Arabic and Hebrew run from right to left, and figures and Latin words keep their place', async () => {
  const closing = 'אא בב ABC גג 12\nHerr דד הה, 34119 Kassel';
  const { pdf, files } = await render(invoice({ closing }));
  const words = [
    ...execFileSync('pdftotext', ['-bbox', '-', '-'], { input: pdf })
      .toString()
      .matchAll(/xMin="(.+?)" yMin="(.+?)".*>(.+)<\/word/g),
  ];
  const lineWith = (word) =>
    words
      .filter(
        ([, , top]) => Math.abs(Number(top) - Number(words.find((found) => found[3] === word)?.[2])) < 2,
      )
      .sort((a, b) => Number(a[1]) - Number(b[1]))
      .map((found) => found[3]);
  assert.equal(lineWith('ABC'), ['12', 'גג', 'ABC', 'בב', 'אא']);
  assert.equal(lineWith('Herr').join(''), 'Herrההדד,34119Kassel');
  assert.equal(files, [scriptFile('hebrew', 400), scriptFile('hebrew', 600)]);
});

test('an Arabic letter has four forms, and its dot stays below it', async () => {
  const font = openFont(await fonts.read(scriptFile('arabic', 400)));
  const forms = [...shape('ببب', font, true, 1000), ...shape('ب', font, true, 1000)];
  assert.is(new Set(forms.map((form) => JSON.stringify(form))).size, 4);
  for (const { contours } of forms) assert.ok(contours.some((points) => points.every(({ y }) => y < 0)));
});

test('long texts without blanks stay in their columns, and give the same bytes every time', async () => {
  const [chinese, thai] = ['更换锅炉，检查管道。'.repeat(70), 'เปลี่ยนหม้อน้ำและตรวจสอบท่อ'.repeat(6)];
  const content = invoice({ lines: [chinese, thai].map((description) => ({ description, unitPrice: '1' })) });
  const { pdf } = await render(content);
  assert.equal(misplacedWords(pdf), []);
  assert.is(textOf(pdf).match(/锅/g)?.length, 70);
  assert.not.match(textOf(pdf), / [，。\p{M}]/u);
  assert.ok(pdf.equals((await render(content)).pdf));
});

test('an invoice in Latin letters reads no other font', async () => {
  assert.equal((await render({ ...cases.plain, closing: '≤ 5 ㎡ ✓' })).files, []);
});

test('only what no font has counts as unprintable', () => {
  assert.equal(unprintableCharacters(`${Object.values(names)} Żółć ≤ ① ☎\ufe0f\t\r\n`), []);
  assert.equal(unprintableCharacters('🔧 ᏣᎳ 🔧\u0007'), ['🔧', 'Ꮳ', 'Ꮃ', '\u0007']);
});

test('a character that cannot be printed is named with its place, unless the invoice is written elsewhere', () => {
  const content = invoice({
    buyer: { ...buyer, name: 'Café Sonne 🌞' },
    lines: [
      { description: '王小明', unitPrice: '1' },
      { description: 'Rohr\u0007', unitPrice: '1' },
    ],
  });
  assert.equal(
    missingToBill(content, false).map(({ path, message }) => [path, message.en]),
    [
      [
        'buyer.name',
        'In the details of the invoice recipient, 🌞 cannot be printed: “Café Sonne 🌞”. Please remove or replace it.',
      ],
      [
        'lines.1.description',
        'In a line, U+0007 cannot be printed: “Rohr\u0007”. Please remove or replace it.',
      ],
    ],
  );
  assert.equal(missingToBill(content, true), []);
});

test.run();
