import { createSignal, type JSX, onCleanup, onMount, type ParentProps } from 'solid-js';
import './bottom-bar.css';

const [pageBars, setPageBars] = createSignal(0);

export function isBottomTaken(): boolean {
  return pageBars() > 0;
}

/** Tells the page and the toasts how much of the screen the bar covers. */
export function keepClearOf(bar: HTMLElement): void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--bottom-bar', `${bar.offsetHeight}px`));
  observer.observe(bar);
  onCleanup(() => {
    observer.disconnect();
    style.removeProperty('--bottom-bar');
  });
}

/** A field page's own fixed bar, which takes the place of the navigation. Its children are stacked. */
export function BottomBar(props: ParentProps<{ label: string }>): JSX.Element {
  onMount(() => {
    setPageBars((count) => count + 1);
    onCleanup(() => setPageBars((count) => count - 1));
  });
  return (
    <section class="bottom-bar" aria-label={props.label} ref={keepClearOf}>
      <div class="bottom-bar-content">{props.children}</div>
    </section>
  );
}
