import { addDays } from '../../base/language/zoned';
import type { Equipment } from './records';

const DUE_WITHIN_DAYS = 30;

export function equipmentName({ kind, make, model }: Equipment): string {
  return [kind, make, model].filter(Boolean).join(' ');
}

export function serviceState(
  { nextServiceOn, retired }: Pick<Equipment, 'nextServiceOn' | 'retired'>,
  today: string,
): 'overdue' | 'due' | undefined {
  if (retired || !nextServiceOn) return undefined;
  if (nextServiceOn < today) return 'overdue';
  return nextServiceOn <= addDays(today, DUE_WITHIN_DAYS) ? 'due' : undefined;
}
