import type { Reader } from '../../base/define-operation';
import { requireAuthorityOver } from '../people/authority';
import { erasedWord } from './erase-customer';
import type { Circumstances } from './erase-orders';
import { Plan } from './plan';
import { mustBeKept } from './retention';

/** Working time has to be kept under the person's name. Once its period is over, a second erasure takes the name. */
export async function planUser(tx: Reader, id: string, { actor, now }: Circumstances): Promise<Plan> {
  const user = await tx.users.require(id);
  await requireAuthorityOver(tx, actor, user);
  const plan = new Plan(user.name);
  plan.block('active', user.active ? 1 : 0);
  plan.lookFor(user.email, user.phone);
  plan.blank('login', 'users', [user], {
    email: null,
    phone: null,
    roleId: null,
    onCall: false,
    linkIssuedAt: null,
  });
  plan.remove('absences', 'absences', await tx.absences.list('userId', id));
  plan.remove(null, 'notifications', await tx.notifications.list('userId', id));

  const entries = await tx.timeEntries.list('userId', id);
  const starts = entries.map(({ startedAt }) => startedAt);
  if (starts.some((start) => mustBeKept('workingTime', start, now))) {
    plan.keep('workingTime', entries, starts);
  } else {
    const name = await erasedWord(tx);
    plan.blank('name', 'users', [user], { name, grade: null });
    if (user.name !== name) plan.lookFor(user.name);
  }
  const reports = (await tx.reports.all()).filter(
    ({ snapshot, authorId }) => snapshot && (authorId === id || snapshot.people.includes(user.name)),
  );
  plan.keep(
    'signed',
    reports,
    reports.flatMap(({ approvedAt }) => approvedAt ?? []),
  );
  plan.keep(
    'approvals',
    (await tx.policyVersions.all()).filter(({ approverId }) => approverId === id),
  );
  plan.keep('authorship', [user]);
  return plan;
}
