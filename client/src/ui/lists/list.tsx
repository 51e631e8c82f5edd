import ChevronRight from 'lucide-solid/icons/chevron-right';
import { type JSX, Match, type ParentProps, Show, Switch } from 'solid-js';
import './list.css';

/** Rows with lines between them, for a `<Card flush>`. */
export function List(props: ParentProps<{ label?: string }>): JSX.Element {
  return (
    <ul class="list" aria-label={props.label}>
      {props.children}
    </ul>
  );
}

export interface ListRowProps {
  title: JSX.Element;
  detail?: JSX.Element;
  /** An icon or an avatar. */
  leading?: JSX.Element;
  /** A badge, an amount or buttons, which stay usable in a row that is a link. */
  trailing?: JSX.Element;
  href?: string;
  onClick?: () => void;
}

export function ListRow(props: ParentProps<ListRowProps>): JSX.Element {
  return (
    <li class="list-row">
      <div class="list-row-side">{props.leading}</div>
      <div class="list-row-text">
        <Switch fallback={<div class="list-row-title">{props.title}</div>}>
          <Match when={props.href}>
            <a class="list-row-title list-row-target" href={props.href}>
              {props.title}
            </a>
          </Match>
          <Match when={props.onClick}>
            <button type="button" class="list-row-title list-row-target" onClick={() => props.onClick?.()}>
              {props.title}
            </button>
          </Match>
        </Switch>
        <div class="muted small">{props.detail}</div>
        {props.children}
      </div>
      <div class="list-row-side">
        {props.trailing}
        <Show when={props.href}>
          <ChevronRight />
        </Show>
      </div>
    </li>
  );
}
