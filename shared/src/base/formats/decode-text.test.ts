import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { decodeText } from './decode-text';

test('a list reads the same in each encoding, also where its first umlaut comes late', async () => {
  for (const filler of ['', '1;Meier;Berlin\r\n'.repeat(20_000)]) {
    const list = (name: string) => `Nr;Name;Ort\r\n${filler}2;${name};Kassel\r\n`;
    const text = list('Jürgen Weiß');
    for (const [bytes, encoding] of [
      [Buffer.from(text), 'utf-8'],
      [Buffer.from(`\ufeff${text}`), 'utf-8'],
      [Buffer.from(`\ufeff${text}`, 'utf16le'), 'utf-16'],
      [Buffer.from(text, 'utf16le').swap16(), 'utf-16-be'],
      [Buffer.from(text, 'latin1'), 'windows-1252'],
      [Buffer.from(list('J\x81rgen Wei\xe1'), 'latin1'), 'cp850'],
    ] as const) {
      assert.equal(await decodeText(bytes), { text, decoding: { encoding, sample: ['Jürgen', 'Weiß'] } });
    }
  }
});

test('the sample shows a line that was pasted in from a file in another encoding', async () => {
  const bytes = Buffer.concat([Buffer.from('Müller;Düren\n'.repeat(50), 'latin1'), Buffer.from('Köhler')]);
  assert.equal((await decodeText(bytes)).decoding.sample, ['Müller', 'KÃ¶hler']);
});

test.run();
