import { domain } from '@kladde/shared/base/area';
import { isOfficeRight } from '@kladde/shared/base/field-rights';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import { isUnlockedByPin } from '../../../store/account';

/** A change from the office view may hold prices, so a PIN neither shows nor settles it. */
export function isHiddenByPin({ envelope }: OutboxEntry): boolean {
  const operation = isUnlockedByPin() && domain.operations.get(envelope.opType);
  return operation ? isOfficeRight(operation.right) : false;
}
