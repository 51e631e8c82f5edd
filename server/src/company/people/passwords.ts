import { MIN_PASSWORD_LENGTH } from '@kladde/shared/company/people/logins';
import { invalid } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import { because } from '@kladde/sync-protocol/validation';
import { hash, verify } from '@node-rs/argon2';
import * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import type { Services } from '../services';
import { isCommonPassword } from '../sign-in/passwords/common-passwords';
import { closedTenants } from './demo-state';

export const MAX_PASSWORD_LENGTH = 1000;

const tooCommon = {
  de: 'Dieses Passwort wird zu oft benutzt und ist leicht zu erraten.',
  en: 'This password is used too often, and is easy to guess.',
};

export const NewPassword = v.pipe(
  v.string(),
  v.minLength(MIN_PASSWORD_LENGTH),
  v.maxLength(MAX_PASSWORD_LENGTH),
  v.check((password) => !isCommonPassword(password), because(tooCommon)),
);

const addressTaken = {
  de: 'Mit dieser E-Mail-Adresse meldet sich schon jemand an.',
  en: 'Someone already signs in with this e-mail address.',
};

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

export interface UserKey {
  readonly tenantId: string;
  readonly userId: string;
}

/** The form in which an address is stored and looked up. */
export function loginName(email: string): string {
  return email.trim().toLowerCase();
}

/** The password is normalised first, since keyboards differ in how they compose an umlaut. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Refuses an address that another user has, unless that user is in a closed demo. */
export async function requireFreeAddress(
  { database }: Services,
  email: string,
  userId?: string,
): Promise<void> {
  const logins = database.system
    .selectFrom('logins')
    .select('userId')
    .where('tenantId', 'not in', closedTenants);
  const login = await logins.where('email', '=', loginName(email)).executeTakeFirst();
  if (login && login.userId !== userId) throw invalid('email', addressTaken);
}

/** An address is unique among all businesses, which only the database can see. */
export async function refusingTakenAddress<Result>(write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    const isTaken = error instanceof Error && fieldOf(error, 'constraint') === 'logins_email_key';
    throw isTaken ? invalid('email', addressTaken) : error;
  }
}

/** Gives a user a login, or replaces the one that they have, which ends their sign-ins and links. */
export async function storePassword(
  trx: Trx,
  { userId, email }: Pick<UserKey & Credentials, 'userId' | 'email'>,
  passwordHash: string,
): Promise<void> {
  const login = { email: loginName(email), passwordHash };
  await trx
    .insertInto('logins')
    .values({ ...login, userId })
    .onConflict((conflict) => conflict.columns(['tenantId', 'userId']).doUpdateSet(login))
    .execute();
  await trx.deleteFrom('signIns').where('userId', '=', userId).execute();
  await trx.deleteFrom('passwordLinks').where('userId', '=', userId).execute();
}

/** For a user who is being created. A later password goes through `replacePassword`, which audits it. */
export async function setPassword({ database }: Services, login: UserKey & Credentials): Promise<void> {
  const passwordHash = await hashPassword(login.password);
  await refusingTakenAddress(() =>
    database.forTenant(login.tenantId, (trx) => storePassword(trx, login, passwordHash)),
  );
}

/** Gives the user whom these credentials belong to, if any. */
export async function checkPassword(
  { database }: Services,
  { email, password }: Credentials,
): Promise<UserKey | undefined> {
  const login = await database.system
    .selectFrom('logins')
    .select(['tenantId', 'userId', 'passwordHash'])
    .where('email', '=', loginName(email))
    .executeTakeFirst();
  if (login) return (await verify(login.passwordHash, password.normalize('NFKC'))) ? login : undefined;
  // The same work as for a known address, so that the time taken does not tell them apart.
  await hashPassword(password);
  return undefined;
}
