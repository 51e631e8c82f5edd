import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from 'solid-js';

const FIRST_ITEMS = 30;
/** Each step lays the whole list out again, so a long one takes longer steps. */
const GROWTH = 1.5;

/** The start of a list at once, and the rest over the next frames, so that a long one does not hold up its page. */
export function createGrowingList<Item>(
  list: () => readonly Item[],
  first = FIRST_ITEMS,
): Accessor<readonly Item[]> {
  const items = createMemo(list);
  const [count, setCount] = createSignal(first);
  createEffect(() => {
    if (count() >= items().length) return;
    let afterPaint: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      afterPaint = setTimeout(() => setCount(Math.ceil(count() * GROWTH)));
    });
    onCleanup(() => {
      cancelAnimationFrame(frame);
      clearTimeout(afterPaint);
    });
  });
  return () => items().slice(0, count());
}
