import { Me } from '@kladde/shared/base/me';
import { withIncluded } from '@kladde/shared/base/rights';
import { isSame } from '@kladde/sync-protocol/canonical';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { createSignal } from 'solid-js';
import * as v from 'valibot';
import { chooseLocale } from '../base/language/locale';
import { API } from './network/http';
import { NoConnection, requestJson } from './network/request';
import { newId } from './new-id';
import { deleteOtherUsersCaches } from './storage/databases';
import { storageRefusal } from './storage/storage-faults';

const KEY = 'kladde.account';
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
  /** The user has signed out, but the server has not heard of it, so the cookie still works. */
  logoutOwed: v.optional(v.boolean()),
});
type Account = v.InferOutput<typeof Account>;

function stored(): Account {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Account), localStorage.getItem(KEY));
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

function show(next: Account): void {
  if (!next.me || next.me.id !== me()?.id) chooseLocale(next.me?.locale);
  setAccount(next);
}

function keep(next: Account): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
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
}

export async function signIn(email: string, password: string, code?: string): Promise<void> {
  // A logout that arrived later would end the new session.
  await logout;
  acceptSignIn(
    meIn(await requestJson({ method: 'POST', url: '/auth/login', body: { email, password, code } })),
  );
}

/** Needs no network. Unsent work stays, and is sent at this user's next sign-in. */
export async function signOut(): Promise<void> {
  keep({ logoutOwed: true });
  sendOwedLogout();
  await deleteOtherUsersCaches(me).catch((error: unknown) => {
    throw storageRefusal(error);
  });
}

function sendOwedLogout(): void {
  if (logout || !stored().logoutOwed) return;
  logout = requestJson({ method: 'POST', url: '/auth/logout', body: {} })
    .then(() => {
      if (stored().logoutOwed) keep({});
    })
    .catch(() => {
      setTimeout(sendOwedLogout, LOGOUT_RETRY_MS);
    })
    .finally(() => {
      logout = undefined;
    });
}

/** Fetches the user's current rights. Without an answer the known ones stay, and the sync status says why. */
export async function refreshMe(): Promise<void> {
  const before = stored();
  if (before.logoutOwed) return;
  const refresh = ++latestRefresh;
  try {
    const user = meIn(await requestJson({ method: 'GET', url: `${API}/me`, userId: before.me?.id }));
    const now = stored();
    if (refresh !== latestRefresh || now.logoutOwed || now.signInId !== before.signInId) return;
    if (now.me) keep({ ...now, me: user });
    else acceptSignIn(user);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

show(stored());
window.addEventListener('storage', ({ key }) => {
  if (key === KEY || key === null) show(stored());
});
// A page that comes back from the browser's history has missed those events.
window.addEventListener('pageshow', () => show(stored()));
window.addEventListener('online', sendOwedLogout);
// This waits until the app's script has run. A browser that records a request's stack would parse it again.
queueMicrotask(() => {
  sendOwedLogout();
  void refreshMe();
  // The browser may have been closed in the middle of a sign-out.
  deleteOtherUsersCaches(me).catch(console.error);
});
