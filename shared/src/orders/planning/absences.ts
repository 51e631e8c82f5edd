import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { type Actor, requireRight } from '../../base/rights';
import { Day, emptyByDefault, Id, MaybeText } from '../../base/values';
import { requirePeople } from '../../company/people/teams';
import { type Absence, absenceKinds } from './records';

const backwards: Phrase = {
  de: 'Der letzte Tag liegt vor dem ersten.',
  en: 'The last day lies before the first.',
};

const fields = { kind: v.picklist(absenceKinds), firstDay: Day, lastDay: Day };

function requireForward({ firstDay, lastDay }: Absence): void {
  if (lastDay < firstDay) throw invalid('lastDay', backwards);
}

/** A collision quotes the record, so only those may edit it who get everyone's absences anyway. */
function requireAbsence(tx: Reader, actor: Actor, id: string): Promise<Absence> {
  requireRight(actor, 'orders.readAll');
  return tx.absences.require(id);
}

export const addAbsence = defineOperation({
  type: 'absence.add',
  label: { de: 'Abwesenheit eingetragen', en: 'Absence added' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'absences',
  payload: v.object({ id: Id, userId: Id, ...fields, ...emptyByDefault({ note: MaybeText }) }),
  async apply(tx, absence) {
    await requirePeople(tx, [absence.userId], 'userId');
    requireForward(await tx.absences.create(absence));
  },
});

export const updateAbsence = defineOperation({
  type: 'absence.update',
  label: { de: 'Abwesenheit geändert', en: 'Absence changed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'absences',
  payload: v.object({ id: Id, changes: changesOf({ ...fields, note: MaybeText }) }),
  settling: { together: [['firstDay', 'lastDay']] },
  async apply(tx, { id, changes }, { actor, merge }) {
    requireForward(await tx.absences.update(id, merge(await requireAbsence(tx, actor, id), changes)));
  },
});

export const removeAbsence = defineOperation({
  type: 'absence.remove',
  label: { de: 'Abwesenheit entfernt', en: 'Absence removed' },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'absences',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    await requireAbsence(tx, actor, id);
    await tx.absences.remove(id);
  },
});

export const absenceOperations = [addAbsence, updateAbsence, removeAbsence];
