import { fonts } from '@kladde/server/base/pdf/font-files';
import { loadFonts } from '@kladde/shared/base/pdf/fonts';
import { renderLetter } from '@kladde/shared/billing/letter/letter';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pdfPages } from '../../support/pdf';
import { checkLetter } from './checks';
import { cases } from './invoice-steps';
import { play } from './play';
import { weights } from './themes';

const USUAL = 2000;
const FIRST = Number(process.env.HISTORIES_FROM ?? 1);
const COUNT = Number(process.env.HISTORIES ?? USUAL);
/** Each kind of step and each case has to take effect once in so many histories. */
const RAREST = 100;

test('in every history the letter, the XML, the page and DATEV agree with the ledger to the cent', async () => {
  await loadFonts(fonts, {});
  const counts = new Map(
    [...Object.keys(weights), ...Object.keys(cases), 'refusal'].map((name) => [name, 0]),
  );
  const samples = new Map();
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    const documents = await play(seed, (name) => counts.set(name, counts.get(name) + 1));
    for (const { content, expected } of documents) {
      const isPlain = !expected.prepaid && !expected.received && content.kind !== 'credit';
      if (!isPlain && !samples.has(content.kind)) samples.set(content.kind, { seed, content, expected });
    }
  }
  if (process.env.HISTORIES) console.log(counts);
  assert.equal(COUNT < USUAL ? [] : [...counts].filter(([, count]) => count < COUNT / RAREST), []);

  for (const { seed, content, expected } of samples.values()) {
    const pdf = await renderLetter(content, undefined, fonts);
    const text = pdfPages(new Uint8Array(await pdf.arrayBuffer())).join(' ');
    checkLetter(`The PDF of seed ${seed}`, text, expected);
  }
});

test.run();
