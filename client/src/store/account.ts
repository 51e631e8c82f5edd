import { Me } from '@kladde/shared/base/me';
import { withIncluded } from '@kladde/shared/base/rights';
import { isSame } from '@kladde/sync-protocol/canonical';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { createSignal } from 'solid-js';
import * as v from 'valibot';
import { chooseLocale } from '../base/language/locale';
import { deviceId } from './device-id';
import { API } from './network/http';
import { NoConnection, requestJson } from './network/request';
import { newId } from './new-id';
import { changePin, ended, endPin, readPins } from './pins/pin-records';
import { reportUsers } from './pins/report-users';
import { deleteOtherUsersCaches } from './storage/databases';
import { storageRefusal } from './storage/storage-faults';

export const ACCOUNT_KEY = 'kladde.account';
const LOGOUT_RETRY_MS = 30_000;

/** Rights and modules that this release does not know are dropped, so that an update never signs anyone out. */
function knownOf<Item extends string>(item: v.GenericSchema<Item>): v.GenericSchema<unknown[], Item[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((values) => values.filter((value) => v.is(item, value))),
  );
}

const KnownMe = v.object({
  ...Me.entries,
  // An earlier release stored the rights without those that they include.
  rights: v.pipe(
    knownOf(Me.entries.rights.item),
    v.transform((held) => withIncluded(held)),
  ),
  modules: knownOf(Me.entries.modules.item),
});

const Account = v.object({
  me: v.optional(KnownMe),
  /** New with each sign-in, that of the same user too. */
  signInId: v.optional(v.string()),
  /** The user has unlocked the device with their PIN, which opens their field work only. */
  byPin: v.optional(v.boolean()),
  /** The server has turned this sign-in away, so no PIN can be made from it. */
  hasEnded: v.optional(v.boolean()),
  /** A user has signed out or locked the device, but the server has not heard of it, so the cookie still works. */
  logoutOwed: v.optional(v.boolean()),
});
type Account = v.InferOutput<typeof Account>;

function stored(): Account {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Account), localStorage.getItem(ACCOUNT_KEY));
  return parsed.success ? parsed.output : {};
}

const [account, setAccount] = createSignal<Account>({}, { equals: isSame });
let logout: Promise<void> | undefined;
let latestRefresh = 0;

/** Who uses this device. It is known offline and outlasts the server's session. */
export function me(): Me | undefined {
  return account().me;
}

export function signInId(): string | undefined {
  return account().signInId;
}

export function isUnlockedByPin(): boolean {
  return account().byPin === true;
}

/** A browser offers WebCrypto only over HTTPS and on localhost. */
export function mayLock(): boolean {
  return isSecureContext && !account().hasEnded;
}

function show(next: Account): void {
  if (!next.me || next.me.id !== me()?.id) chooseLocale(next.me?.locale);
  setAccount(next);
}

function keep(next: Account): void {
  try {
    localStorage.setItem(ACCOUNT_KEY, JSON.stringify(next));
  } catch (error) {
    throw storageRefusal(error);
  }
  show(next);
}

function meIn(answer: unknown): Me {
  if (!v.is(KnownMe, answer)) throw new NoConnection();
  return v.parse(KnownMe, answer);
}

/** Takes the answer of a route that has just started a session. */
export function acceptSignIn(user: Me): void {
  keep({ me: user, signInId: newId() });
  deleteOtherUsersCaches(me).catch(console.error);
  reportSignIn(user).catch(console.warn);
}

/** A new sign-in ends the one that a new PIN was still waiting to be made from. A new password has ended the old PIN too. */
async function reportSignIn(user: Me): Promise<void> {
  for (const { id, state, user: owner } of await readPins()) {
    if (state !== 'new') continue;
    await changePin(owner.id, (record) =>
      record?.id === id && record.state === 'new' ? ended(record, 'ended') : record,
    );
  }
  await reportUsers(deviceId(), user.id);
}

/** For a user whose PIN has just been found right. */
export function acceptPin(user: Me): void {
  keep({ me: meIn(user), signInId: newId(), byPin: true, logoutOwed: stored().logoutOwed });
  void refreshMe();
}

export function noteSignInEnded(hasEnded: boolean): void {
  const now = stored();
  if (now.signInId === signInId() && Boolean(now.hasEnded) !== hasEnded) keep({ ...now, hasEnded });
}

export async function signIn(email: string, password: string, code?: string): Promise<void> {
  // A logout that arrived later would end the new session.
  sendOwedLogout();
  await logout;
  acceptSignIn(
    meIn(await requestJson({ method: 'POST', url: '/auth/login', body: { email, password, code } })),
  );
}

/** Closes the user's pages in every tab, and ends the sign-in with their password as soon as the server can be told. */
export function leave(): void {
  keep({ logoutOwed: true });
  sendOwedLogout();
}

/** For a user who has a PIN. It needs no network, and their work goes on being sent. */
export async function lock(): Promise<void> {
  const user = me();
  leave();
  if (user) await changePin(user.id, (record) => record && { ...record, user });
}

/** Needs no network. The user's PIN and copy go. Unsent work stays, and is sent at their next sign-in. */
export async function signOut(): Promise<void> {
  const user = me();
  try {
    if (user) await endPin(user.id, 'removed');
  } finally {
    leave();
  }
  await deleteOtherUsersCaches(me).catch((error: unknown) => {
    throw storageRefusal(error);
  });
}

/** The report goes first, while the sign-in can still vouch for it and become a PIN sign-in. */
async function logOut(): Promise<void> {
  await reportUsers(deviceId(), me()?.id, true).catch((error: unknown) => {
    if (error instanceof NoConnection) throw error;
    // Neither a failing storage nor a refused report may keep a sign-in alive.
    console.error(error);
  });
  // Somebody may have signed in meanwhile, in another tab.
  if (!stored().logoutOwed) return;
  await requestJson({ method: 'POST', url: '/auth/logout', body: {} });
  const { logoutOwed, ...rest } = stored();
  if (logoutOwed) keep(rest);
}

function sendOwedLogout(): void {
  if (logout || !stored().logoutOwed) return;
  logout = logOut()
    .catch(() => {
      setTimeout(sendOwedLogout, LOGOUT_RETRY_MS);
    })
    .finally(() => {
      logout = undefined;
    });
}

/** The cookie still works, but is not to be used. */
function hasLeft({ me, logoutOwed }: Account): boolean {
  return !me && logoutOwed === true;
}

/** Fetches the user's current rights. Without an answer the known ones stay, and the sync status says why. */
export async function refreshMe(): Promise<void> {
  const before = stored();
  if (hasLeft(before)) return;
  const refresh = ++latestRefresh;
  try {
    const user = meIn(await requestJson({ method: 'GET', url: `${API}/me`, userId: before.me?.id }));
    const now = stored();
    if (refresh !== latestRefresh || hasLeft(now) || now.signInId !== before.signInId) return;
    if (now.me) keep({ ...now, me: user });
    else acceptSignIn(user);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

show(stored());
window.addEventListener('storage', ({ key }) => {
  if (key === ACCOUNT_KEY || key === null) show(stored());
});
// A page that comes back from the browser's history has missed those events.
window.addEventListener('pageshow', () => show(stored()));
window.addEventListener('online', sendOwedLogout);
// This waits until the app's script has run. A browser that records a request's stack would parse it again.
queueMicrotask(() => {
  sendOwedLogout();
  void refreshMe();
});
