import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readCall } from './arguments';

test('a call names its command, and help wins over any mistake in it', () => {
  const calls = ['--demo', 'backup a.zip', 'restore --help', '--version'].map((line) =>
    readCall(line.split(' ')),
  );
  assert.equal(
    calls.map(({ command, argument }) => `${command} ${argument}`.trim()),
    ['serve', 'backup a.zip', 'help', 'version'],
  );
});

test('a mistaken call is refused with its cause', () => {
  const mistakes = {
    'bakup a.zip': /no command “bakup”/,
    restore: /takes one FILE/,
    'restore a.zip b.zip': /takes one FILE/,
    'restore a.zip --demo': /no option --demo/,
    'create-tenant --company A --name B': /needs --email/,
    '--port 80': /Unknown option '--port'/,
  };
  for (const [line, cause] of Object.entries(mistakes)) assert.throws(() => readCall(line.split(' ')), cause);
});

test.run();
