import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashPin, matchesPin } from './pin-hash';
import { problemWithNewPin } from './pin-rules';

test('a PIN has six digits, and is neither a run nor a repetition', () => {
  const refused = [
    '',
    '48151',
    '4815162',
    '48151a',
    '48 151',
    '000000',
    '123456',
    '987654',
    '121212',
    '471471',
    '111222',
  ];
  assert.equal(
    refused.filter((pin) => !problemWithNewPin(pin)),
    [],
  );
  assert.equal(['481516', '007342', '123457'].filter(problemWithNewPin), []);
});

test('the same PIN has another hash each time, which only that PIN matches', async () => {
  const [first, second] = await Promise.all([hashPin('481516'), hashPin('481516')]);
  assert.not.equal(first.digest, second.digest);
  assert.equal(await Promise.all([matchesPin('481516', first), matchesPin('481517', first)]), [true, false]);
});

test.run();
