import { deriveId } from '@kladde/sync-protocol/ids';
import type { NotificationKind } from '../../base/area';
import type { Context, Reader, Tx } from '../../base/define-operation';
import type { Right } from '../../base/rights';
import { rightsOf } from '../people/granted-rights';
import type { Notification } from './records';

/** People by id, or everyone who has a right. */
export type Audience = readonly string[] | Right;

export async function recipients(tx: Reader, audience: Audience): Promise<string[]> {
  const roles = (await tx.roles.all()).filter(
    (role) => typeof audience !== 'string' || rightsOf(role).includes(audience),
  );
  return (await tx.users.all())
    .filter((user) => user.active && roles.some((role) => role.id === user.roleId))
    .filter((user) => typeof audience === 'string' || audience.includes(user.id))
    .map((user) => user.id);
}

type Cause = Pick<Context, 'actor' | 'authoritative' | 'clientOpId' | 'now'>;

/** Notifies everyone but the actor. */
export async function notify(
  tx: Tx,
  cause: Cause,
  audience: Audience,
  kind: NotificationKind,
  recordId: string,
): Promise<void> {
  if (!cause.authoritative || audience.length === 0) return;
  const others = (await recipients(tx, audience)).filter((id) => id !== cause.actor.id);
  await notifyEach(tx, cause, others, kind, recordId);
}

/** Tells the actor what the server has made of a change that came from their device. */
export async function notifyActor(
  tx: Tx,
  cause: Cause,
  kind: NotificationKind,
  recordId: string,
): Promise<void> {
  if (cause.authoritative) await notifyEach(tx, cause, [cause.actor.id], kind, recordId);
}

/** Leaves out those who have an unread notification of the same kind and record. */
async function notifyEach(
  tx: Tx,
  { actor, clientOpId, now }: Cause,
  people: readonly string[],
  kind: NotificationKind,
  recordId: string,
): Promise<void> {
  const alreadyNotified = (await tx.notifications.list('recordId', recordId))
    .filter((earlier) => earlier.kind === kind && earlier.readAt === null)
    .map((earlier) => earlier.userId);
  const userIds = people.filter((id) => !alreadyNotified.includes(id));
  await tx.notifications.createAll(
    userIds.map((userId) => ({
      id: deriveId('notification', clientOpId, kind, recordId, userId),
      userId,
      kind,
      recordId,
      actorId: actor.id,
      createdAt: now,
      readAt: null,
    })),
  );
}

/** Marks everybody's notifications about a record as read, once their reason has gone. */
export async function markReadForAll(
  tx: Tx,
  { now }: Context,
  recordId: string,
  isMeant: (notification: Notification) => boolean = () => true,
): Promise<void> {
  for (const notification of await tx.notifications.list('recordId', recordId)) {
    if (notification.readAt === null && isMeant(notification))
      await tx.notifications.update(notification.id, { readAt: now });
  }
}
