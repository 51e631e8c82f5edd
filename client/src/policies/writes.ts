import type { Level } from '@kladde/shared/policies/levels';
import { caughtUp } from '../store/caught-up';
import { api } from '../store/network/api';
import type { Store } from '../store/store';
import type { Library } from './library';

interface Versioned {
  readonly version: number;
}

export async function postToLibrary(
  store: Store,
  library: Library,
  path: string,
  body: object,
): Promise<void> {
  const { version } = await api.post<Versioned>(`/policies${path}`, body);
  await caughtUp(store, () => library.record().version >= version);
}

/** Gives the version that the change has made. A template of null is the shipped one. */
export async function patchPolicy(
  store: Store,
  library: Library,
  slug: string,
  change: { baseVersion: number; template?: string | null; protection_override?: Level | null },
): Promise<number> {
  const { version } = await api.patch<Versioned>(`/policies/${slug}`, { ...change, locale: library.locale });
  await caughtUp(store, () => library.policy(slug).version >= version);
  return version;
}
