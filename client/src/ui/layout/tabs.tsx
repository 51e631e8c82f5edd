import { Tabs as Base } from '@kobalte/core/tabs';
import { createEffect, createMemo, For, type JSX, Show } from 'solid-js';
import { createAddressState } from './address-state';
import './tabs.css';

export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  readonly count?: number;
}

interface TabsProps<Id extends string> {
  label: string;
  /** The first is shown when the address names none. */
  tabs: readonly Tab<Id>[];
  /** Called anew for each tab that is opened. */
  children: (id: Id) => JSX.Element;
}

export function Tabs<const Id extends string>(props: TabsProps<Id>): JSX.Element {
  const [named, setNamed] = createAddressState('tab', 'push');
  const tabs = createMemo(() => props.tabs);
  const ids = createMemo(() => tabs().map((tab) => tab.id));
  const current = createMemo(() => ids().find((id) => id === named()) ?? ids()[0]);
  const tabOf = (id: Id): Tab<Id> | undefined => tabs().find((tab) => tab.id === id);
  let list: HTMLDivElement | undefined;

  /** The address may name a tab that lies beyond the edge of a phone. */
  function revealCurrent(): void {
    const tab = list?.querySelector(`[data-key="${current()}"]`);
    if (!list || !tab || current() === ids()[0]) return;
    const { left, width } = tab.getBoundingClientRect();
    list.scrollLeft += left - list.getBoundingClientRect().left - (list.clientWidth - width) / 2;
  }
  createEffect(revealCurrent);

  return (
    <Base
      class="tabs"
      value={current()}
      onChange={(id) => id !== current() && setNamed(id === ids()[0] ? '' : id)}
    >
      <Base.List ref={list} class="tab-list" aria-label={props.label}>
        <For each={ids()}>
          {(id) => (
            <Base.Trigger class="tab" value={id}>
              {tabOf(id)?.label}
              <Show when={tabOf(id)?.count}>{(count) => <span class="tab-count">{count()}</span>}</Show>
            </Base.Trigger>
          )}
        </For>
      </Base.List>
      <Show when={current()} keyed>
        {(id: Id) => {
          const content = props.children(id);
          return (
            <Base.Content class="tab-panel" value={id} forceMount>
              {content}
            </Base.Content>
          );
        }}
      </Show>
    </Base>
  );
}
