import * as v from 'valibot';
import { rights } from '../../base/rights';
import { Id, Instant, oneOfDeclared } from '../../base/values';

export const MAX_TOKENS_PER_USER = 20;

export const ApiToken = v.object({
  id: Id,
  name: v.string(),
  /** The most that the token may do. A right that its user lacks at the moment does not count. */
  rights: v.array(oneOfDeclared(rights)),
  createdAt: Instant,
  expiresAt: v.nullable(Instant),
  lastUsedAt: v.nullable(Instant),
});
export type ApiToken = v.InferOutput<typeof ApiToken>;

/** The only answer that has the token itself. */
export const IssuedToken = v.object({ ...ApiToken.entries, token: v.string() });
export type IssuedToken = v.InferOutput<typeof IssuedToken>;
