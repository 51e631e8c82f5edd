import { changesOf } from '@kladde/sync-protocol/merge';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { Count, Id } from '../../base/values';
import { attach } from '../files/attach';
import { formatNumber, issuedNumberId, nextCount, yearOf } from '../numbers/numbers';

export const MAX_PADDING = 10;

const phrases = {
  prefix: {
    de: 'Erlaubt sind bis zu 20 Buchstaben, Ziffern und die Zeichen - _ / .',
    en: 'Up to 20 letters, digits and the characters - _ / . are allowed.',
  },
  given: { de: 'Die Nummer {number} ist schon vergeben.', en: 'The number {number} has already been given.' },
  noPicture: {
    de: 'Das Logo muss zuerst als Bild hochgeladen werden.',
    en: 'The logo has to be uploaded as a picture first.',
  },
} satisfies Record<string, Phrase>;

export const updateNumberRange = defineOperation({
  type: 'numberRange.update',
  label: { de: 'Nummernkreis geändert', en: 'Number range changed' },
  right: 'settings.manage',
  reach: 'online',
  onStale: 'merge',
  subject: 'numberRanges',
  payload: v.object({
    id: Id,
    changes: changesOf({
      prefix: v.pipe(v.string(), v.trim(), v.regex(/^[\p{L}\d_/.-]{0,20}$/u, because(phrases.prefix))),
      withYear: v.boolean(),
      padding: v.pipe(Count, v.maxValue(MAX_PADDING)),
      next: v.pipe(Count, v.minValue(1), v.maxValue(1e9)),
    }),
  }),
  async apply(tx, { id, changes }, { merge, now }) {
    const before = await tx.numberRanges.require(id);
    const year = await yearOf(tx, now);
    const patch = merge(before, changes);
    const next = changes.next?.to ?? nextCount(before, year);
    const range = await tx.numberRanges.update(id, { ...patch, next, year });
    const number = formatNumber(range, year, next);
    if (await tx.issuedNumbers.get(issuedNumberId(range.kind, number)))
      throw invalid('next', fill(phrases.given, { number }));
  },
});

/** An earlier logo stays attached, since the reports that were signed under it still show it. */
export const setLogo = defineOperation({
  type: 'company.setLogo',
  label: { de: 'Logo geändert', en: 'Logo changed' },
  right: 'settings.manage',
  reach: 'online',
  onStale: 'append',
  subject: 'companies',
  payload: v.object({ id: Id, clientId: v.nullable(Id) }),
  async apply(tx, { id, clientId }, context) {
    await tx.companies.require(id);
    const file = clientId ? await attach(tx, context, { rootId: id, clientId, kind: 'photo' }) : undefined;
    if (file && file.status !== 'present') throw invalid('clientId', phrases.noPicture);
    await tx.companies.update(id, { logoClientId: clientId, logoSha256: file?.sha256 ?? null });
  },
});

export const settingsOperations = [updateNumberRange, setLogo];
