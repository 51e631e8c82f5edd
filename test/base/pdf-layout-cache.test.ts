import { fonts } from '@kladde/server/base/pdf/font-files';
import { interFile, interSubsets } from '@kladde/shared/base/pdf/font-families';
import { cachedLayout, dependsOnNeighbours } from '@kladde/shared/base/pdf/layout-cache';
import { openFont } from '@kladde/shared/base/pdf/noto-files';
import fc from 'fast-check';
import type { Font } from 'fontkit';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

type Line = ReturnType<ReturnType<typeof cachedLayout>>;

const placed = ({ glyphs, positions }: Line): unknown[] =>
  positions.map(({ xAdvance, xOffset, yOffset }, index) => [glyphs[index]?.id, xAdvance, xOffset, yOffset]);

function check(font: Font, characters: readonly string[], numRuns: number): void {
  const layout = cachedLayout(font);
  const texts = fc.string({ unit: fc.constantFrom(...characters), maxLength: 18, size: 'max' });
  const property = fc.property(texts, (text) => {
    const whole = placed(font.layout(text));
    assert.equal(placed(layout(text)), whole);
    if (!dependsOnNeighbours(text))
      assert.equal(
        text
          .split(/(?<= )/)
          .map(layout)
          .flatMap(placed),
        whole,
      );
  });
  fc.assert(property, { numRuns, seed: 1 });
}

test('a text that is shaped in parts gets the glyphs and places that fontkit gives the whole', async () => {
  for (const subset of interSubsets) {
    const font = openFont(await fonts.read(interFile(subset, 400)));
    const codePoints = font.characterSet.filter((codePoint) => codePoint >= 0x20 && codePoint < 0xfff0);
    check(font, [...String.fromCodePoint(...codePoints)], 60);
    if (subset === 'latin') check(font, [...'AAVTaaov117   ,.x-:()<>=*+/€%'], 600);
  }
});

test.run();
