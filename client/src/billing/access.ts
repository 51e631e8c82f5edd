import type { Access } from '../company/people/access';

export const billingAccess = { right: 'billing.write', module: 'billing' } as const satisfies Access;
