// This script runs before the app's, and starts it. It must import no code, or it would have to wait for the app's.
import type { ACCOUNT_KEY } from '../../store/account';
import type { KeptScreen } from '../../store/kept-screens';
import type { HANDOVER_EVENT } from './keep-screens';

/** The page's inline script has begun to read it. */
declare const window: { readonly keptScreen?: Promise<KeptScreen | undefined> };

const accountKey: typeof ACCOUNT_KEY = 'kladde.account';
const handoverEvent: typeof HANDOVER_EVENT = 'kladde-handover';
const CONTROLS = 'button, input, select, summary';
/** Every page has a heading, and every failure an empty state. */
const DRAWN = 'h1, .empty-state';
const MAX_WAIT_FOR_CACHE_MS = 1500;
const MAX_SHOWN_MS = 10_000;

const script = document.querySelector<HTMLLinkElement>('link#app-script')?.href;
let hasStarted = false;

function startApp(): void {
  if (!hasStarted)
    document.head.append(Object.assign(document.createElement('script'), { type: 'module', src: script }));
  hasStarted = true;
}

function afterPaint(then: () => void): void {
  // A hidden page gets no frames.
  if (document.hidden) then();
  else requestAnimationFrame(() => setTimeout(then));
}

function holds({ account, width, keptAt, until, ...screen }: KeptScreen): boolean {
  const isCurrent = screen.script === script && keptAt <= Date.now() && Date.now() < until;
  return isCurrent && width === innerWidth && account === localStorage.getItem(accountKey);
}

/** The control of the app that stands for this one of the kept screen: it has the same words, about the same record. */
function twinOf(control: Element, screen: Element, app: Element): HTMLElement | undefined {
  function describe(one: Element, root: Element): string {
    const label = root.querySelector(`label[for="${CSS.escape(one.id)}"]`) ?? one.closest('label');
    const record = one.closest('li, tr, .card')?.querySelector('a')?.href;
    return [
      one.tagName,
      one.getAttribute('type'),
      one.ariaLabel,
      one.textContent,
      label?.textContent,
      record,
    ].join();
  }
  const wanted = describe(control, screen);
  const alike = (root: Element): HTMLElement[] =>
    [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter((one) => describe(one, root) === wanted);
  return alike(app)[alike(screen).indexOf(control as HTMLElement)];
}

/** Carries over what the user has typed or chosen, and where they are typing. */
function carryOverFields(
  screen: Element,
  app: Element,
  edited: Iterable<Element>,
  focused: Element | null,
): void {
  for (const field of edited) {
    const twin = twinOf(field, screen, app);
    if (!twin || !('value' in field)) continue;
    Object.assign(twin, { value: field.value });
    for (const type of ['input', 'change']) twin.dispatchEvent(new Event(type, { bubbles: true }));
  }
  if (focused && screen.contains(focused)) twinOf(focused, screen, app)?.focus();
}

/** Menus open when the pointer goes down or up, and buttons on the click. */
function tapOn(control: HTMLElement | undefined): void {
  for (const type of ['pointerdown', 'pointerup'])
    control?.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse' }));
  control?.click();
}

function show({ html, title, language }: KeptScreen, app: HTMLElement): void {
  const screen = Object.assign(document.createElement('div'), { className: 'kept-screen', innerHTML: html });
  screen.ariaHidden = 'true';
  document.title = title;
  document.documentElement.lang = language;
  app.before(screen);

  const edited = new Set<Element>();
  let hasLeft = false;
  let tapped: Element | null | undefined;
  screen.addEventListener('input', ({ target }) => target instanceof Element && edited.add(target));
  screen.addEventListener('submit', (event) => event.preventDefault());
  screen.addEventListener('click', (event) => {
    const target = event.target instanceof Element ? event.target : undefined;
    const link = target?.closest('a');
    tapped = target?.closest('button, summary') ?? tapped;
    if (link?.origin !== location.origin || link.target || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    // The app starts on the link's page, or goes there if it has started. Of several taps the last counts.
    if (link.href === location.href) return;
    hasLeft = true;
    history.pushState(null, '', link.href);
    dispatchEvent(new PopStateEvent('popstate'));
  });

  function giveWay(): void {
    const focused = document.activeElement;
    screen.remove();
    if (hasLeft) return;
    carryOverFields(screen, app, edited, focused);
    if (tapped) tapOn(twinOf(tapped, screen, app));
  }
  function giveWayWhenRead(): void {
    if (dispatchEvent(new Event(handoverEvent, { cancelable: true }))) giveWay();
    else requestAnimationFrame(giveWayWhenRead);
  }
  const drawing = new MutationObserver(() => {
    if (!app.querySelector(DRAWN)) return;
    drawing.disconnect();
    if (document.hidden) giveWay();
    else requestAnimationFrame(giveWayWhenRead);
  });
  drawing.observe(app, { childList: true, subtree: true });
  // Somebody has signed out or in, in another tab.
  addEventListener('storage', ({ key }) => {
    if (key !== accountKey && key !== null) return;
    hasLeft = true;
    screen.remove();
  });
  // If the app is that slow, a screen that does not react is worse than none. What was tapped is still handed over.
  setTimeout(() => screen.remove(), MAX_SHOWN_MS);
}

async function showKeptScreen(): Promise<void> {
  const app = document.getElementById('app');
  const screen = await window.keptScreen;
  if (!app || !screen || hasStarted || !holds(screen)) return;
  show(screen, app);
  await new Promise<void>(afterPaint);
}

setTimeout(startApp, MAX_WAIT_FOR_CACHE_MS);
void showKeptScreen().catch(console.warn).then(startApp);
