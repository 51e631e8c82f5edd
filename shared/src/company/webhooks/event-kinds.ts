import type { Write } from '@kladde/sync-protocol/layer';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { defineLazyExtensionPoint } from '../../base/extension-point';
import type { TableName } from '../../base/tables';

export interface EventKind {
  readonly type: string;
  readonly label: Phrase;
  readonly table: TableName;
  readonly happened: (write: Write) => boolean;
}

/** The area that owns a table adds its events. */
export const webhookEvents = defineLazyExtensionPoint<readonly EventKind[]>();
