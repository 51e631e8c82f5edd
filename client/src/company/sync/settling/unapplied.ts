import type { Assessment } from '@kladde/shared/company/sync/settling/assess';
import type { Sent } from '@kladde/shared/company/sync/settling/changes';

/** A change that was not applied, as the tablet, the console and an open form all show it. */
export interface Unapplied extends Pick<Assessment, 'fields' | 'without' | 'typed'> {
  readonly sent: Sent;
  /** Today's record. */
  readonly row: object | undefined;
  /** The name of the record, or ''. */
  readonly name: string;
  /** For a reader who did not make the change. */
  readonly author?: string;
}
