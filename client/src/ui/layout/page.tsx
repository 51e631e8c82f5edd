import ChevronLeft from 'lucide-solid/icons/chevron-left';
import { createEffect, type JSX, type ParentProps, Show } from 'solid-js';
import './page.css';

export interface BackLink {
  href: string;
  label: string;
}

interface PageProps {
  title: string;
  back?: BackLink;
  /** A line under the title: a number, a badge, a date. */
  meta?: JSX.Element;
  actions?: JSX.Element;
  /** `narrow` suits a form, `full` a table or a board. */
  width?: 'narrow' | 'full';
}

export function useDocumentTitle(title: () => string): void {
  createEffect(() => {
    document.title = `${title()} · Kladde`;
  });
}

/** A page's header, and its children stacked below. */
export function Page(props: ParentProps<PageProps>): JSX.Element {
  useDocumentTitle(() => props.title);
  return (
    <div class="page" data-width={props.width}>
      <header class="page-header">
        <Show when={props.back}>
          {(back) => (
            <a class="page-back" href={back().href}>
              <ChevronLeft />
              <span>{back().label}</span>
            </a>
          )}
        </Show>
        <div class="page-heading">
          <div class="page-title">
            <h1>{props.title}</h1>
            <div class="page-meta">{props.meta}</div>
          </div>
          <div class="page-actions">{props.actions}</div>
        </div>
      </header>
      {props.children}
    </div>
  );
}
