import { installAreas } from '../base/area';
import { followReferences } from '../base/references/reaction';
import { billing } from '../billing/area';
import { catalogue } from '../catalogue/area';
import { company } from '../company/area';
import { customers } from '../customers/area';
import { field } from '../field/area';
import { imports } from '../imports/area';
import { orders } from '../orders/area';
import { policies } from '../policies/area';

installAreas([company, customers, catalogue, policies, orders, field, imports, billing], followReferences);
