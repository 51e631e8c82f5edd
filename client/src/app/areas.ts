import type { NotificationKind } from '@kladde/shared/base/area';
import type { Wordings } from '../company/notifications/wording';
import { app } from './area';
import '@kladde/shared/app/areas';
import { billing } from '../billing/area';
import { catalogue } from '../catalogue/area';
import { company } from '../company/area';
import type { Area } from '../company/area-type';
import { customers } from '../customers/area';
import { field } from '../field/area';
import { imports } from '../imports/area';
import { orders } from '../orders/area';
import { policies } from '../policies/area';

const declared = [company, customers, catalogue, policies, orders, field, imports, billing, app] as const;

type KindsWordedBy<One> = One extends { notifications: infer Own } ? keyof Own : never;
// This line fails to compile when no area words a kind of notification. A failed job brings its own words.
true satisfies Exclude<NotificationKind, 'jobFailed'> extends KindsWordedBy<(typeof declared)[number]>
  ? true
  : false;

export const areas: readonly Area[] = declared;
export const wordings: Wordings = Object.assign({}, ...areas.map((area) => area.notifications));

for (const contribution of areas.flatMap((area) => area.contributions ?? [])) contribution.install();
