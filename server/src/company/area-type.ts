import type { Contribution } from '@kladde/shared/base/extension-point';
import type { Route } from './api/route';
import type { JobDefinition, Schedule } from './jobs/definitions';

/** What an area brings to the server. */
export interface Area {
  /** By their OpenAPI tag. Several areas may use the same tag. A function is called once all are installed. */
  readonly routes: Readonly<Record<string, readonly Route[] | (() => readonly Route[])>>;
  readonly jobs?: readonly JobDefinition[];
  readonly schedules?: readonly Schedule[];
  readonly contributions?: readonly Contribution[];
}
