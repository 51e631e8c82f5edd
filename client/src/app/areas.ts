import '@kladde/shared/app/areas';
import type { Area } from '../base/area';
import { billing } from '../billing/area';
import { catalogue } from '../catalogue/area';
import { company } from '../company/area';
import { customers } from '../customers/area';
import { field } from '../field/area';
import { imports } from '../imports/area';
import { orders } from '../orders/area';
import { policies } from '../policies/area';

const areas: readonly Area[] = [company, customers, catalogue, policies, orders, field, imports, billing];

for (const contribution of areas.flatMap((area) => area.contributions ?? [])) contribution.install();
