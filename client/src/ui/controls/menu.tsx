import type { DropdownMenu } from '@kobalte/core/dropdown-menu';
import Check from 'lucide-solid/icons/check';
import Ellipsis from 'lucide-solid/icons/ellipsis';
import {
  createContext,
  createSignal,
  Index,
  type JSX,
  onCleanup,
  onMount,
  type ParentProps,
  Show,
  useContext,
} from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Option } from '../fields/option';
import type { Icon } from '../graphics/icon';
import './button.css';
import './menu.css';

interface MenuProps {
  label: string;
  /** What the button shows. Without it, three dots. */
  trigger?: JSX.Element;
  variant?: 'secondary' | 'ghost';
}

/** A menu's code is a tenth of the app's, so it comes this long after the first screen, or when it is needed. */
const LOAD_DELAY_MS = 1000;

interface Parts {
  readonly Base: typeof DropdownMenu;
  choose(action: () => void): void;
}

const MenuParts = createContext<Parts>();
const [library, setLibrary] = createSignal<typeof DropdownMenu>();

function loadLibrary(): void {
  import('@kobalte/core/dropdown-menu').then(
    ({ DropdownMenu }) => setLibrary(() => DropdownMenu),
    console.warn,
  );
}

function useParts(): Parts {
  const parts = useContext(MenuParts);
  if (!parts) throw new Error('A part of a menu is used outside a Menu.');
  return parts;
}

/** An open dialog hides from screen readers whatever is added beside it, unless that has this mark. */
function keepAudible(portal: HTMLElement | SVGElement): void {
  portal.dataset.reactAriaTopLayer = 'true';
}

export function Menu(props: ParentProps<MenuProps>): JSX.Element {
  let chosen: (() => void) | undefined;
  function choose(action: () => void): void {
    chosen = action;
  }

  /** A closing menu focuses its button last of all, which would take the focus from a dialog opened before. */
  function actOnceClosed(): void {
    if (chosen) queueMicrotask(chosen);
    chosen = undefined;
  }

  const look = (): JSX.AriaAttributes & Record<string, string | undefined> => ({
    class: 'button',
    'aria-label': props.label,
    'data-variant': props.variant ?? 'ghost',
    'data-square': 'trigger' in props ? undefined : '',
  });
  const early = { wasPressed: false, hasFocus: false };

  function StandIn(): JSX.Element {
    const timer = setTimeout(loadLibrary, LOAD_DELAY_MS);
    function press(): void {
      early.wasPressed = true;
      loadLibrary();
    }
    function pressByArrow(event: KeyboardEvent): void {
      if (event.key !== 'ArrowDown') return;
      event.preventDefault();
      press();
    }
    const button = (
      <button
        type="button"
        aria-haspopup="true"
        {...look()}
        onPointerDown={({ pointerType }) => pointerType === 'mouse' && press()}
        onKeyDown={pressByArrow}
        onClick={press}
      >
        {props.trigger ?? <Ellipsis />}
      </button>
    );
    onCleanup(() => {
      clearTimeout(timer);
      early.hasFocus = document.activeElement === button;
    });
    return button;
  }

  function takeFocus(trigger: HTMLElement): void {
    onMount(() => early.hasFocus && !early.wasPressed && trigger.focus());
  }

  return (
    <Show when={library()} keyed fallback={<StandIn />}>
      {(Base) => (
        <Base placement="bottom-end" gutter={6} modal={false} defaultOpen={early.wasPressed}>
          <Base.Trigger ref={takeFocus} {...look()}>
            {props.trigger ?? <Ellipsis />}
          </Base.Trigger>
          <Base.Portal ref={keepAudible}>
            <Base.Content class="menu" onCloseAutoFocus={actOnceClosed}>
              <MenuParts.Provider value={{ Base, choose }}>{props.children}</MenuParts.Provider>
            </Base.Content>
          </Base.Portal>
        </Base>
      )}
    </Show>
  );
}

export function MenuItem(
  props: ParentProps<{ onSelect: () => void; icon?: Icon; danger?: boolean; disabled?: boolean }>,
): JSX.Element {
  const { Base, choose } = useParts();
  return (
    <Base.Item
      class="menu-item"
      data-danger={props.danger || undefined}
      disabled={props.disabled}
      onSelect={() => choose(props.onSelect)}
    >
      <Dynamic component={props.icon} />
      {props.children}
    </Base.Item>
  );
}

/** A titled group of which one entry is ticked. */
export function MenuChoice<Value extends string>(props: {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}): JSX.Element {
  const { Base } = useParts();
  return (
    <Base.RadioGroup value={props.value} onChange={props.onChange}>
      <Base.GroupLabel class="menu-label">{props.label}</Base.GroupLabel>
      <Index each={props.options}>
        {(option) => (
          <Base.RadioItem class="menu-item" value={option().value} closeOnSelect>
            <Check class="menu-tick" />
            {option().label}
          </Base.RadioItem>
        )}
      </Index>
    </Base.RadioGroup>
  );
}

export function MenuSeparator(): JSX.Element {
  const { Base } = useParts();
  return <Base.Separator class="menu-separator" />;
}
