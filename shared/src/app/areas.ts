import { installAreas } from '../base/area';
import { billing } from '../billing/area';
import { openingBillingRecords } from '../billing/drafts/opening';
import { catalogue } from '../catalogue/area';
import { company } from '../company/area';
import { customers } from '../customers/area';
import { field } from '../field/area';
import { keepingSiteHistory } from '../field/site-history/publish';
import { imports } from '../imports/area';
import { orders } from '../orders/area';
import { policies } from '../policies/area';

installAreas(
  [company, customers, catalogue, policies, orders, field, imports, billing].map((area) => ({
    ...area,
    operations: area.operations.map((operation) => openingBillingRecords(keepingSiteHistory(operation))),
  })),
);
