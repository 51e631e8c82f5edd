import { type JSX, splitProps } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Icon } from '../graphics/icon';
import './button.css';

interface Look {
  /** `secondary` unless given. A view has one `primary` button at most. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'large';
  icon?: Icon;
  /** Fills the width of its container. */
  wide?: boolean;
}

const lookProps = ['variant', 'size', 'icon', 'wide', 'class', 'children'] as const;

export type ButtonProps = Look &
  Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, 'classList'> & {
    /** Waits for the server: shows that, and takes no clicks. */
    busy?: boolean;
  };

export function Button(props: ButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, [...lookProps, 'busy']);
  return (
    <button
      type="button"
      {...rest}
      class={`button ${own.class ?? ''}`}
      data-variant={own.variant ?? 'secondary'}
      data-size={own.size}
      data-wide={own.wide || undefined}
      aria-busy={own.busy || undefined}
      aria-disabled={own.busy || undefined}
      on:click={(event) => {
        // A disabled button would lose the keyboard's focus.
        if (!own.busy) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <Dynamic component={own.icon} />
      {own.children}
    </button>
  );
}

export function LinkButton(
  props: Look & Omit<JSX.AnchorHTMLAttributes<HTMLAnchorElement>, 'classList'> & { href: string },
): JSX.Element {
  const [own, rest] = splitProps(props, lookProps);
  return (
    <a
      {...rest}
      class={`button ${own.class ?? ''}`}
      data-variant={own.variant ?? 'secondary'}
      data-size={own.size}
      data-wide={own.wide || undefined}
    >
      <Dynamic component={own.icon} />
      {own.children}
    </a>
  );
}

export function IconButton(
  props: Omit<ButtonProps, 'children'> & { icon: Icon; label: string },
): JSX.Element {
  const [own, rest] = splitProps(props, ['label']);
  return <Button variant="ghost" {...rest} data-square aria-label={own.label} title={own.label} />;
}
