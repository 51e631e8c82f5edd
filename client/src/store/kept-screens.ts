import { SCREEN_CACHE } from '@kladde/shared/base/early-script';

/** A page as it was last drawn, which a start shows until the app has drawn it again. It is kept under its path. */
export interface KeptScreen {
  readonly html: string;
  readonly title: string;
  readonly language: string;
  /** It is shown only while each of these is as it was: the stored account, the app's script and the window's width. */
  readonly account: string | null;
  readonly script: string | undefined;
  readonly width: number;
  /** In milliseconds since 1970. A page speaks of "today", so it holds until midnight. */
  readonly keptAt: number;
  readonly until: number;
  /** The tables that it shows rows of. A change to one of them removes it. */
  readonly tables: readonly string[];
}

/** A browser has caches only over HTTPS and on localhost. */
export async function openScreens(): Promise<Cache | undefined> {
  return globalThis.caches?.open(SCREEN_CACHE);
}

export async function forgetScreens(): Promise<void> {
  await globalThis.caches?.delete(SCREEN_CACHE);
}
