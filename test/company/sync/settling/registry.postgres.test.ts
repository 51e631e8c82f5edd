import { withView } from '@kladde/server/company/api/resource';
import { readOperation, settleOperation } from '@kladde/server/company/console/settle';
import { domain } from '@kladde/shared/app/domain';
import { labelsOfOperation } from '@kladde/shared/base/labels';
import { Decision } from '@kladde/shared/company/console/decision';
import { assess } from '@kladde/shared/company/sync/settling/assess';
import { readSent, valuesIn } from '@kladde/shared/company/sync/settling/changes';
import { replacementFor } from '@kladde/shared/company/sync/settling/choice';
import { inputKindOf, schemaOf } from '@kladde/shared/company/sync/settling/inputs';
import { isSameValue } from '@kladde/sync-protocol/merge';
import { tookEffect } from '@kladde/sync-protocol/wire';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { Backend } from '../../../simulation/backend';
import { Rivals, waitingOperations } from './rivals';

/** They need no right and no record, so nothing refuses them. */
const neverRefused = ['user.setLocale', 'notification.read', 'notification.readAll'];
/** Its one field is a yes or no, so another edit has either left it or set it likewise. */
const neverColliding = ['voiceNote.update'];

/** An order's dates follow its appointments. */
const DERIVED = ['plannedStart', 'plannedEnd'];
const MAX_OCCURRENCES = 16;
const RAW =
  /[0-9a-f]{8}-[0-9a-f]{4}-|\d{4}-\d\d-\d\d|\[object|undefined|null|true|false|nicht auf diesem Gerät|^[a-z_]+$/;

let backend: Backend;
let rivals: Rivals;
let words;

test.before(async () => {
  // The app reads the browser's language when it loads.
  const own = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  Object.defineProperty(globalThis, 'navigator', { value: { languages: ['de'] }, configurable: true });
  words = await import('../../../../client/src/company/sync/change-words');
  if (own) Object.defineProperty(globalThis, 'navigator', own);
  else delete globalThis.navigator;
  backend = await new Backend().open();
  rivals = await new Rivals(backend).found();
});

test.after.each(async () => {
  for (const { clientOpId } of rivals.author.engine.backlog().refused)
    await rivals.author.do('operation.discard', {}, { resolves: clientOpId });
});

test.after(() => backend.close());

function onTablet({ envelope, record }) {
  const { author, anna, dice } = rivals;
  const rows = author.engine.view.overlay.layer;
  const who = { actor: anna, deviceId: author.deviceId, locale: 'de' };
  return assess(envelope, { ...who, rows, now: new Date().toISOString(), newId: dice.id(), former: record });
}

function inConsole({ clientOpId }) {
  return withView({ services: rivals.services, caller: rivals.bernd }, (view) =>
    readOperation(view, clientOpId),
  );
}

function assertInWords(entry, { fields, row }, names) {
  const { envelope } = entry;
  const { view } = rivals.author.engine;
  const lines = words.changeInWords(view, envelope, row);
  const sides = fields
    .filter(({ state }) => state === 'collides')
    .flatMap(({ field, mine, theirs }) =>
      [mine, theirs].map((value) =>
        words.measureInWords(view, labelsOfOperation(envelope.opType), field, value, row),
      ),
    );
  const texts = [...lines.map(({ text }) => text), ...sides];
  const about = JSON.stringify({ envelope, texts });
  for (const text of texts) assert.not.match(text, RAW, about);
  for (const [field, value] of Object.entries(valuesIn(envelope))) {
    if (value && inputKindOf(envelope, field) === 'text') assert.ok(texts.join().includes(value), about);
  }
  // A record with no name of its own is shown with its content.
  const isNew = envelope.baseVersion === null && !readSent(envelope).editing;
  assert.ok(names.some(Boolean) || row || (isNew && lines.length > 0), `Nothing names ${about}`);
}

function choiceFor(way, { envelope }, { without, typed, obstacle, fields }) {
  if (way === 'partly') return { how: 'edit', without };
  if (way === 'note') return { how: way, text: 'Kept in words' };
  if (way === 'attach') return { how: way, workOrderId: rivals.spareOrderId };
  if (way !== 'edit') return { how: way };
  const values = typed
    .filter((field) => inputKindOf(envelope, field) === 'text')
    .map((field) => [
      field,
      ['Typed anew', 'anew@example.test'].find((text) => v.is(schemaOf(envelope, field), text)),
    ])
    .filter(([, text]) => text);
  // Where its values do not fit today's record, the person goes back to those that are saved.
  const corrected = fields
    .filter(({ field, theirs }) => obstacle && typed.includes(field) && theirs !== undefined)
    .map(({ field, theirs }) => [field, theirs]);
  return { how: way, values: Object.fromEntries([...corrected, ...values.slice(0, 1)]) };
}

const settleIn = {
  async tablet(entry, choice, shown) {
    const { opType, payload } = replacementFor(entry.envelope, choice, shown, rivals.dice.id());
    const options = {
      resolves: entry.clientOpId,
      seenVersion: shown.row?.version,
      unchecked: choice.how === 'note',
    };
    const id = await rivals.author.do(opType, payload, options);
    await rivals.sync(rivals.author);
    const { answer } = rivals.author.disk.entries.get(id);
    assert.ok(tookEffect(answer.status), JSON.stringify(answer));
  },
  async console(entry, choice, { current }) {
    const decision = v.parse(Decision, { ...choice, seenVersion: current?.version ?? null });
    await settleOperation(rivals.services, rivals.bernd, entry.clientOpId, decision);
    await rivals.sync(rivals.author);
  },
};

/** What was chosen is what the record holds. A removal, or a move to a new record, leaves none to look at. */
async function assertOutcome(entry, choice, before) {
  const { row } = await onTablet(entry);
  if (!row || !before.row || choice.how === 'attach') return;
  for (const { field, base, mine, theirs, state } of before.fields) {
    const isMerged = state !== 'collides' && typeof base === 'string' && ![base, mine].includes(theirs);
    if (DERIVED.includes(field) || isMerged) continue;
    const isLeft = ['note', 'discard'].includes(choice.how) || choice.without?.includes(field);
    const expected = choice.values?.[field] ?? (isLeft ? theirs : mine);
    assert.ok(isSameValue(row[field], expected), `${field} is ${row[field]}, not ${expected}`);
  }
}

/** Brings an operation into a state again and again, until each way that was offered has been taken in each place. */
async function takeEachWay(operation, bringAbout, taken: Set<string>): Promise<boolean> {
  const offered = new Set<string>();
  for (let count = 0; count < MAX_OCCURRENCES; count++) {
    const entry = await bringAbout(operation);
    if (!entry) return count > 0;
    const shown = { tablet: await onTablet(entry), console: await inConsole(entry) };
    const { tablet, console: detail } = shown;
    for (const { ways } of [tablet, detail]) assert.ok(ways.includes('discard'));
    assertInWords(entry, tablet, [tablet.name, entry.caption]);
    assertInWords(entry, { ...detail, row: detail.current }, [detail.recordName, detail.about]);
    if (
      entry.answer.status === 'conflict' &&
      tablet.fields.length > 0 &&
      tablet.fields.every(({ base }) => base !== undefined)
    )
      assert.ok(
        tablet.fields.some(({ state }) => state === 'collides'),
        JSON.stringify(entry),
      );

    const open = Object.entries(shown).flatMap(([place, { ways }]) =>
      ways.flatMap((way) => (way === 'discard' ? [] : `${place} ${way}`)),
    );
    for (const one of open) offered.add(one);
    const next = open.find((one) => !taken.has(one)) ?? `${rivals.dice.pick(Object.keys(shown))} discard`;
    const [place, way] = next.split(' ');
    const choice = choiceFor(way, entry, shown[place]);
    try {
      await settleIn[place](entry, choice, shown[place]);
      await assertOutcome(entry, choice, tablet);
    } catch (error) {
      assert.unreachable(`${next}: ${error.message} ${JSON.stringify({ choice, entry })}`);
    }
    assert.equal(rivals.author.engine.backlog().refused.length, 0);
    taken.add(next);
    if ([...offered].every((one) => taken.has(one))) break;
  }
  return true;
}

for (const operation of waitingOperations) {
  const { type, onStale, settling } = operation;
  test(`${type} is shown in words, and each way to settle it works`, async () => {
    const taken = new Set<string>();
    const canCollide = (onStale !== 'append' || settling?.editing) && !neverColliding.includes(type);
    if (canCollide) assert.ok(await takeEachWay(operation, rivals.collided, taken), 'It never collided.');
    await takeEachWay(operation, rivals.overtaken, taken);
    assert.is(await takeEachWay(operation, rivals.forbidden, taken), !neverRefused.includes(type));
  });
}

test('an edit with a payload of its own shape says how it is shown and made again', () => {
  const undeclared = [...domain.operations.values()].filter(
    ({ reach, onStale, payload, settling }) =>
      !reach && onStale === 'merge' && !payload.entries.changes && !settling?.editing,
  );
  assert.equal(undeclared, []);
});

test.run();
