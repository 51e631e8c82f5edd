import { DropdownMenu as Base } from '@kobalte/core/dropdown-menu';
import Check from 'lucide-solid/icons/check';
import Ellipsis from 'lucide-solid/icons/ellipsis';
import { createContext, Index, type JSX, type ParentProps, useContext } from 'solid-js';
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

const Choose = createContext<(action: () => void) => void>();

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

  return (
    <Base placement="bottom-end" gutter={6} modal={false}>
      <Base.Trigger
        class="button"
        aria-label={props.label}
        data-variant={props.variant ?? 'ghost'}
        data-square={'trigger' in props ? undefined : ''}
      >
        {props.trigger ?? <Ellipsis />}
      </Base.Trigger>
      <Base.Portal ref={keepAudible}>
        <Base.Content class="menu" onCloseAutoFocus={actOnceClosed}>
          <Choose.Provider value={choose}>{props.children}</Choose.Provider>
        </Base.Content>
      </Base.Portal>
    </Base>
  );
}

export function MenuItem(
  props: ParentProps<{ onSelect: () => void; icon?: Icon; danger?: boolean; disabled?: boolean }>,
): JSX.Element {
  const choose = useContext(Choose);
  return (
    <Base.Item
      class="menu-item"
      data-danger={props.danger || undefined}
      disabled={props.disabled}
      onSelect={() => choose?.(props.onSelect)}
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
  return <Base.Separator class="menu-separator" />;
}
