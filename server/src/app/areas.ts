import '@kladde/shared/app/domain';
import { billing } from '../billing/area';
import { catalogue } from '../catalogue/area';
import { company } from '../company/area';
import { jobDefinitions } from '../company/jobs/definitions';
import { withOpenApi } from '../company/openapi/routes';
import { customers } from '../customers/area';
import { field } from '../field/area';
import { imports } from '../imports/area';
import { orders } from '../orders/area';
import { policies } from '../policies/area';

/** Importing this file installs them, in this order. */
const areas = [company, customers, catalogue, policies, orders, field, imports, billing];

for (const contribution of areas.flatMap((area) => area.contributions ?? [])) contribution.install();

jobDefinitions.add(...areas.flatMap((area) => area.jobs ?? [])).install();

export const schedules = areas.flatMap((area) => area.schedules ?? []);

/** Every route under `/api/v1`. The OpenAPI document has the same order, and so ends with the administration. */
export const routes = withOpenApi([...areas.filter((area) => area !== company), company]);
