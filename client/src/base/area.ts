import type { Contribution } from '@kladde/shared/base/extension-point';

/** What an area brings to the app. All of it is in the app's start, so what is needed only later is loaded lazily. */
export interface Area {
  readonly contributions?: readonly Contribution[];
}
