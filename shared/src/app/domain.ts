import type { Domain } from '@kladde/sync-protocol/operation';
import type { Actor } from '../base/rights';
import { onlineBillingOperations } from '../billing/operations';
import { mailingOperations } from '../company/mail/operations';
import { deviceDomain } from './device-domain';
import type { Tables } from './tables';

/** Only the server runs these, and nothing reacts to them. */
const onlineOperations = [...onlineBillingOperations, ...mailingOperations];

/** The registry that the server, the OpenAPI document, the audit log and the simulation all draw from. */
export const domain: Domain<Tables, Actor> = {
  ...deviceDomain,
  operations: new Map([
    ...deviceDomain.operations,
    ...onlineOperations.map((operation) => [operation.type, operation] as const),
  ]),
};
