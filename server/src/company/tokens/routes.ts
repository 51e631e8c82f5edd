import { may, rights } from '@kladde/shared/base/rights';
import { Instant, oneOfDeclared } from '@kladde/shared/base/values';
import { ApiToken, IssuedToken, MAX_TOKENS_PER_USER } from '@kladde/shared/company/tokens/records';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { idTaken, invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { ListQuery, matching, pageOf, paginate } from '../api/pagination';
import { ById, columnsOf } from '../api/resource';
import { defineRoute, type RouteCall } from '../api/route';
import { changeAccess } from '../audit/access-log';
import { confirmPassword, Password } from '../sign-in/log-in';
import { hashOf, newToken } from '../sign-in/tokens';
import { newCredentialFields, newCredentialId } from './new-credential';

/** The prefix lets people and secret scanners recognise a token. */
const PREFIX = 'kladde_';

const phrases = {
  noRights: { de: 'Bitte wählen Sie mindestens ein Recht.', en: 'Please choose at least one right.' },
  notHeld: { de: 'Das Recht „{right}“ haben Sie selbst nicht.', en: 'You do not hold the right “{right}”.' },
  past: { de: 'Der Ablauf muss in der Zukunft liegen.', en: 'The expiry has to be in the future.' },
  tooMany: {
    de: 'Sie haben schon {limit} API-Token. Bitte widerrufen Sie zuerst eines.',
    en: 'You already have {limit} API tokens. Please revoke one first.',
  },
} satisfies Record<string, Phrase>;

const NewToken = v.object({
  ...newCredentialFields,
  rights: v.pipe(v.array(oneOfDeclared(rights)), v.maxLength(1000)),
  expiresAt: v.nullish(Instant),
  currentPassword: Password,
});

async function issueToken(
  call: RouteCall<unknown, unknown, v.InferOutput<typeof NewToken>>,
): Promise<IssuedToken> {
  const { services, caller, body } = call;
  const { name, expiresAt = null } = body;
  const now = services.clock.now();
  const right = body.rights.find((wanted) => !may(caller, wanted));
  if (right) throw invalid('rights', fill(phrases.notHeld, { right }));
  if (body.rights.length === 0) throw invalid('rights', phrases.noRights);
  if (expiresAt && Date.parse(expiresAt) <= now.getTime()) throw invalid('expiresAt', phrases.past);
  await confirmPassword(call, body.currentPassword);

  return changeAccess(services, caller, async (trx, note) => {
    const held = await trx.selectFrom('apiTokens').select('id').where('userId', '=', caller.id).execute();
    if (held.length >= MAX_TOKENS_PER_USER) {
      throw new Refusal('blocked', fill(phrases.tooMany, { limit: MAX_TOKENS_PER_USER }));
    }
    const token = PREFIX + newToken();
    const terms = { name, rights: [...new Set(body.rights)], expiresAt };
    const origin = { id: newCredentialId(body), userId: caller.id, createdAt: now.toISOString() };
    const made = await trx
      .insertInto('apiTokens')
      .values({ ...terms, ...origin, tokenHash: hashOf(token) })
      .onConflict((conflict) => conflict.doNothing())
      .returning(columnsOf(ApiToken))
      .executeTakeFirst();
    if (!made) throw idTaken();
    note({ action: 'apiToken.create', entity: 'api_token', entityId: made.id, after: terms });
    return { ...made, token };
  });
}

const own = { right: 'authenticated', signInOnly: true } as const;

export const tokenRoutes = [
  defineRoute({
    ...own,
    method: 'GET',
    path: '/me/tokens',
    summary: 'List one’s own API tokens, newest first',
    query: ListQuery,
    response: pageOf(ApiToken),
    handler: ({ services, caller, query }) =>
      services.database.forTenant(caller.tenantId, (trx) => {
        const held = trx.selectFrom('apiTokens').select(columnsOf(ApiToken)).where('userId', '=', caller.id);
        const newestFirst = { field: 'createdAt', kind: 'instant', descending: true } as const;
        return paginate(held.where(matching(query.q, ['name'])), query, newestFirst);
      }),
  }),
  defineRoute({
    ...own,
    method: 'POST',
    path: '/me/tokens',
    summary: 'Make an API token with some of one’s own rights. Only this answer shows it',
    body: NewToken,
    status: 201,
    response: IssuedToken,
    handler: issueToken,
  }),
  defineRoute({
    ...own,
    method: 'DELETE',
    path: '/me/tokens/:id',
    summary: 'Revoke one of one’s own API tokens',
    params: ById,
    response: ById,
    handler: ({ services, caller, params: { id } }) =>
      changeAccess(services, caller, async (trx, note) => {
        const named = trx.deleteFrom('apiTokens').where('userId', '=', caller.id).where('id', '=', id);
        const before = await named.returning(['name', 'rights', 'expiresAt']).executeTakeFirst();
        if (!before) throw notFound();
        note({ action: 'apiToken.revoke', entity: 'api_token', entityId: id, before });
        return { id };
      }),
  }),
];
