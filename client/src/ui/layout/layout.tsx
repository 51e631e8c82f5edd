import type { JSX, ParentProps } from 'solid-js';
import './layout.css';

/** A step of the spacing scale: 4, 8, 12, 16, 24 or 32 px. */
type Gap = 1 | 2 | 3 | 4 | 5 | 6;

const space = (gap: Gap): string => `var(--space-${gap})`;

export function Stack(props: ParentProps<{ gap?: Gap }>): JSX.Element {
  return (
    <div class="stack" style={{ gap: space(props.gap ?? 4) }}>
      {props.children}
    </div>
  );
}

/** Things in a line, which wraps. */
export function Cluster(props: ParentProps<{ gap?: Gap; justify?: 'end' | 'space-between' }>): JSX.Element {
  return (
    <div class="cluster" style={{ gap: space(props.gap ?? 2), 'justify-content': props.justify }}>
      {props.children}
    </div>
  );
}

/** As many equal columns as fit, each at least `min` pixels wide. */
export function Grid(props: ParentProps<{ gap?: Gap; min?: number }>): JSX.Element {
  return (
    <div class="grid" style={{ gap: space(props.gap ?? 4), '--min': `${props.min ?? 280}px` }}>
      {props.children}
    </div>
  );
}

/** A main column with a narrow one beside it. Without the room, the narrow one goes below, or above. */
export function Split(props: ParentProps<{ aside: JSX.Element; asideFirst?: boolean }>): JSX.Element {
  return (
    <div class="split" data-aside-first={props.asideFirst || undefined}>
      <div class="stack">{props.children}</div>
      <div class="stack">{props.aside}</div>
    </div>
  );
}
