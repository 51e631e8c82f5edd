import { deriveId } from '@kladde/sync-protocol/ids';

/** The root of what only one user gets, such as their notifications. */
export function inboxRoot(userId: string): string {
  return deriveId('inbox', userId);
}

/** The root of a person's time that belongs to no order. */
export function timesheetRoot(userId: string): string {
  return deriveId('timesheet', userId);
}
