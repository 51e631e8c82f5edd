import Check from 'lucide-solid/icons/check';
import Plus from 'lucide-solid/icons/plus';
import { createEffect, createSignal, Index, type JSX, onCleanup, Show } from 'solid-js';
import './combobox.css';

const GAP = 4;
const MAX_HEIGHT = 340;
const ENOUGH_ROOM = 200;

export interface Entry {
  readonly label: string;
  readonly detail?: string | undefined;
  readonly kind: 'option' | 'chosen' | 'create';
  readonly choose: () => void;
}

/** Fixed, so that no scrolling dialog clips it, and above the input where a keyboard leaves no room below. */
function placeBeside(anchor: HTMLElement): JSX.CSSProperties {
  const { top, bottom, left, width } = anchor.getBoundingClientRect();
  const view = window.visualViewport ?? { offsetTop: 0, height: window.innerHeight };
  const roomBelow = view.offsetTop + view.height - bottom;
  const roomAbove = top - view.offsetTop;
  const below = roomBelow >= Math.min(ENOUGH_ROOM, roomAbove);
  return {
    left: `${left}px`,
    width: `${width}px`,
    top: `${below ? bottom + GAP : top - GAP}px`,
    translate: below ? 'none' : '0 -100%',
    'max-height': `${Math.min(MAX_HEIGHT, (below ? roomBelow : roomAbove) - 3 * GAP)}px`,
  };
}

export function ComboboxList(props: {
  id: string;
  label: string;
  anchor: HTMLElement;
  entries: readonly Entry[];
  active: number;
  onActivate: (index: number) => void;
  note: string | undefined;
}): JSX.Element {
  const [place, setPlace] = createSignal(placeBeside(props.anchor));
  // No event tells of every way in which the input moves: scrolling, a keyboard, a sheet that slides in.
  let frame = requestAnimationFrame(function follow(): void {
    setPlace(placeBeside(props.anchor));
    frame = requestAnimationFrame(follow);
  });
  onCleanup(() => cancelAnimationFrame(frame));

  createEffect(() =>
    document.getElementById(`${props.id}-${props.active}`)?.scrollIntoView({ block: 'nearest' }),
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only keeps the focus in the input
    <div class="combobox-list" style={place()} onMouseDown={(event) => event.preventDefault()}>
      <div id={props.id} role="listbox" aria-label={props.label} tabindex={-1}>
        <Index each={props.entries}>
          {(entry, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the input takes the keys
            <div
              id={`${props.id}-${index}`}
              class="combobox-option"
              role="option"
              aria-selected={index === props.active}
              data-kind={entry().kind}
              onPointerMove={() => props.onActivate(index)}
              onClick={() => entry().choose()}
            >
              <Show when={entry().kind === 'create'}>
                <Plus />
              </Show>
              <span>
                {entry().label}
                <Show when={entry().detail}>
                  <span class="muted small">{entry().detail}</span>
                </Show>
              </span>
              <Show when={entry().kind === 'chosen'}>
                <Check />
              </Show>
            </div>
          )}
        </Index>
      </div>
      <Show when={props.note}>
        <p class="muted small" role="status">
          {props.note}
        </p>
      </Show>
    </div>
  );
}
