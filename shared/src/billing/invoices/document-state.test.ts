import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { documentStateOf } from './document-state';

/** Each is a kind, or the place of the credit note that it cancels. */
function standings(...kinds) {
  const all = kinds.map((kind, at) => ({
    id: String(at),
    ordinal: at + 1,
    kind: typeof kind === 'number' ? 'cancellation' : kind,
    creditNoteId: typeof kind === 'number' ? String(kind) : null,
  }));
  return all.map((document) => documentStateOf(document, all) ?? '-').join(' ');
}

test('a correction replaces, a cancellation cancels what it names, and a credit note does neither', () => {
  assert.is(standings('final', 'credit', 'credit', 1), '- cancelled - -');
  assert.is(standings('final', 'credit', 'correction', 'correction'), 'replaced - replaced -');
  assert.is(standings('final', 'correction', 'cancellation'), 'replaced cancelled -');
  assert.is(standings('sheet', 'sheet'), 'replaced -');
});

test.run();
