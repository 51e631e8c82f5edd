import { addDays, instantAt } from '@kladde/shared/base/language/zoned';
import { useLocation } from '@solidjs/router';
import { createEffect, onCleanup } from 'solid-js';
import { timeZone, today } from '../../base/language/time-zone';
import { ACCOUNT_KEY, me } from '../../store/account';
import { forgetScreens, type KeptScreen, openScreens } from '../../store/kept-screens';
import { useStore } from '../../store/store';
import { homeAddress, pages } from '../shell/navigation';
import './kept-screen.css';

export const HANDOVER_EVENT = 'kladde-handover';
const DELAY_MS = 300;
/** In a burst of changes, the screens are looked through this often. Another tab may have kept one. */
const RECHECK_MS = 2000;
/** A timer changes its page every second, and a kept screen does not show it. */
const TICKING = '[role="timer"]';

function isAtRest(app: HTMLElement): boolean {
  const isPlain = location.search === '' && scrollY === 0 && app.querySelector('h1') !== null;
  return (
    isPlain && !document.querySelector('dialog[open], [role="dialog"], [aria-expanded="true"], .kept-screen')
  );
}

/** Keeps a copy of the pages that people start on, for as long as the store is open, and removes one that is outdated. */
export function keepScreens(): void {
  const [store, address, app] = [useStore(), useLocation(), document.getElementById('app')];
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The tables that no kept screen shows, since they have changed after the last was kept. */
  const checked = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();
  /** In order, so that a removal cannot overtake the copy that it is meant for. */
  function withScreens(work: (screens: Cache) => Promise<unknown>): void {
    queue = queue
      .then(openScreens)
      .then((screens) => screens && work(screens))
      .catch(console.warn);
  }

  function keep(): void {
    timer = undefined;
    if (store.isReading()) keepSoon();
    if (timer || !app || !isAtRest(app) || !store.hasSynced() || me()?.id !== store.me().id) return;
    const screen: KeptScreen = {
      html: app.innerHTML,
      title: document.title,
      language: document.documentElement.lang,
      account: localStorage.getItem(ACCOUNT_KEY),
      script: document.querySelector<HTMLLinkElement>('link#app-script')?.href,
      width: innerWidth,
      keptAt: Date.now(),
      until: Date.parse(instantAt(addDays(today(), 1), '00:00', timeZone())),
      tables: store.watchers.tables(),
    };
    checked.clear();
    const paths = address.pathname === homeAddress() ? [address.pathname, '/'] : [address.pathname];
    withScreens((screens) =>
      Promise.all(paths.map((path) => screens.put(path, new Response(JSON.stringify(screen))))),
    );
  }
  function keepSoon(): void {
    timer ??= setTimeout(keep, DELAY_MS);
  }

  const drawing = new MutationObserver((changes) => {
    if (
      changes.some(
        ({ target }) => !(target instanceof Element ? target : target.parentElement)?.closest(TICKING),
      )
    )
      keepSoon();
  });
  let isKeptPage = false;
  createEffect(() => {
    isKeptPage = pages.some(({ path, isStart }) => isStart && path === address.pathname);
    if (!app || !isKeptPage) return;
    drawing.observe(app, { childList: true, characterData: true, subtree: true });
    keepSoon();
    onCleanup(() => {
      drawing.disconnect();
      clearTimeout(timer);
      timer = undefined;
    });
  });

  async function removeShowing(tables: readonly string[], screens: Cache): Promise<void> {
    for (const path of await screens.keys()) {
      const screen: KeptScreen | undefined = await (await screens.match(path))?.json();
      if (screen?.tables.some((table) => tables.includes(table))) await screens.delete(path);
    }
  }
  store.subscribe((changes, grown) => {
    const tables = [...new Set([...changes.map(({ table }) => table), ...grown])].filter(
      (table) => !checked.has(table),
    );
    for (const table of tables) {
      checked.add(table);
      setTimeout(() => checked.delete(table), RECHECK_MS);
    }
    if (tables.length > 0) withScreens((screens) => removeShowing(tables, screens));
    if (isKeptPage) keepSoon();
  });

  // The start script asks before it takes the kept screen away.
  const holdBack = (event: Event): unknown => store.isReading() && event.preventDefault();
  addEventListener(HANDOVER_EVENT, holdBack);
  onCleanup(() => removeEventListener(HANDOVER_EVENT, holdBack));

  const forget = (): void => withScreens(forgetScreens);
  createEffect(() => store.link().pause === 'revoked' && forget());
  // The store closes when its user signs out or locks the device.
  onCleanup(forget);
}
