import { children, type JSX, type ParentProps, Show } from 'solid-js';
import './description-list.css';

/** Holds `Description`s: terms beside their values, or above them if `stacked`. */
export function DescriptionList(props: ParentProps<{ stacked?: boolean }>): JSX.Element {
  return (
    <dl class="descriptions" data-stacked={props.stacked || undefined}>
      {props.children}
    </dl>
  );
}

/** Is left out when it has no value. */
export function Description(props: ParentProps<{ term: string }>): JSX.Element {
  const value = children(() => props.children);
  return (
    <Show when={value.toArray().some((part) => part || part === 0)}>
      <div>
        <dt>{props.term}</dt>
        <dd>{value()}</dd>
      </div>
    </Show>
  );
}
