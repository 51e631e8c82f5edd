import { children, type JSX, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Icon } from '../graphics/icon';
import './card.css';

interface SectionProps {
  id?: string;
  title?: string;
  icon?: Icon;
  /** Stands beside the title, quietly: a count or a sum. */
  meta?: JSX.Element;
  actions?: JSX.Element;
}

function Heading(props: SectionProps): JSX.Element {
  const meta = children(() => props.meta);
  return (
    <Show when={props.title}>
      <div class="section-heading">
        <Dynamic component={props.icon} />
        <h2>{props.title}</h2>
        <Show when={meta()}>
          <span class="muted">{meta()}</span>
        </Show>
        <div class="section-actions">{props.actions}</div>
      </div>
    </Show>
  );
}

/** A framed part of a page. `flush` lets a `List` or `DataTable` run to its edges. */
export function Card(props: ParentProps<SectionProps & { flush?: boolean }>): JSX.Element {
  return (
    <section id={props.id} class="card" aria-label={props.title} data-flush={props.flush || undefined}>
      <Heading {...props} />
      <div class="card-body">{props.children}</div>
    </section>
  );
}

/** A titled part of a page, with no frame. */
export function Section(props: ParentProps<SectionProps>): JSX.Element {
  return (
    <section id={props.id} class="section" aria-label={props.title}>
      <Heading {...props} />
      {props.children}
    </section>
  );
}
