import '@kladde/shared/app/domain';
import { billing } from '../billing/area';
import { catalogue } from '../catalogue/area';
import { company } from '../company/area';
import { withOpenApi } from '../company/openapi/routes';
import { customers } from '../customers/area';
import { field } from '../field/area';
import { imports } from '../imports/area';
import { orders } from '../orders/area';
import { policies } from '../policies/area';

/** Importing this file installs them, in this order. */
export const areas = [company, customers, catalogue, policies, orders, field, imports, billing];

for (const contribution of areas.flatMap((area) => area.contributions ?? [])) contribution.install();

/** Every route under `/api/v1`. The OpenAPI document has the same order, and so ends with the administration. */
export const routes = withOpenApi([...areas.filter((area) => area !== company), company]);
