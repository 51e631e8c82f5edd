import { type JSX, Show } from 'solid-js';
import { showsPrices } from '../../company/people/shows-prices';
import { useStore } from '../../store/store';

/** A form takes its positions and milestones once, as far as its user may see them. If that changes, it starts anew from its draft. */
export function AnewWithRights(props: { children: JSX.Element }): JSX.Element {
  const store = useStore();
  return (
    <Show when={`${showsPrices(store)} ${store.may('orders.plan')}`} keyed>
      {(_rights) => props.children}
    </Show>
  );
}
