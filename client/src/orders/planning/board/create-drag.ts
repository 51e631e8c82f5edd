import { createSignal, onCleanup } from 'solid-js';

const SLOP_PX = 6;
/** A finger that moves sooner than this scrolls. */
const HOLD_MS = 250;
const EDGE_PX = 36;
const SCROLL_PX = 12;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Drag<Item> {
  current(): { readonly item: Item; readonly point: Point } | undefined;
  /** Call on `pointerdown`. With `atOnce`, a finger need not rest first. */
  begin(event: PointerEvent, item: Item, atOnce?: boolean): void;
}

function push(position: number, low: number, high: number): number {
  if (position < low || position > high) return 0;
  return SCROLL_PX * (Number(position > high - EDGE_PX) - Number(position < low + EDGE_PX));
}

function scrollNearEdges(scroller: Element | undefined, { x, y }: Point): void {
  if (!scroller) return;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  if (x >= left && x <= right) scroller.scrollBy(push(x, left, right), push(y, top, bottom));
}

/** Dragging by mouse, pen or finger. Escape lets go without a drop. */
export function createDrag<Item>(
  scroller: () => Element | undefined,
  onDrop: (item: Item, point: Point) => void,
): Drag<Item> {
  const [current, setCurrent] = createSignal<{ item: Item; point: Point }>();
  let gesture: AbortController | undefined;
  let swallowsClick = false;

  const page = new AbortController();
  const lasting = { signal: page.signal, capture: true, passive: false };
  onCleanup(() => {
    page.abort();
    gesture?.abort();
  });
  // A browser only lets a listener stop the scrolling if it was there before the finger came down.
  addEventListener('touchmove', (event) => current() && event.preventDefault(), lasting);
  addEventListener('contextmenu', (event) => current() && event.preventDefault(), lasting);
  addEventListener('click', (event) => swallowsClick && event.detail > 0 && event.stopPropagation(), lasting);
  addEventListener(
    'pointerdown',
    () => {
      swallowsClick = false;
    },
    lasting,
  );

  function begin(down: PointerEvent, item: Item, atOnce = false): void {
    if (down.button !== 0 || !down.isPrimary) return;
    gesture?.abort();
    const own = new AbortController();
    gesture = own;
    const { signal } = own;
    const mustRest = down.pointerType === 'touch' && !atOnce;
    let point: Point = { x: down.clientX, y: down.clientY };

    function follow(): void {
      if (signal.aborted) return;
      scrollNearEdges(scroller(), point);
      setCurrent({ item, point });
      requestAnimationFrame(follow);
    }

    function move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
      if (pointerId !== down.pointerId) return;
      point = { x, y };
      if (Math.hypot(x - down.clientX, y - down.clientY) < SLOP_PX) return;
      swallowsClick = true;
      if (current()) return;
      if (mustRest) own.abort();
      else follow();
    }

    function release({ pointerId }: PointerEvent): void {
      if (pointerId !== down.pointerId) return;
      const isDrop = current() !== undefined && swallowsClick;
      own.abort();
      if (isDrop) onDrop(item, point);
    }

    const resting = mustRest ? setTimeout(follow, HOLD_MS) : undefined;
    signal.addEventListener('abort', () => {
      clearTimeout(resting);
      setCurrent(undefined);
    });
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', () => own.abort(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && own.abort(), { signal });
  }

  return { current, begin };
}
