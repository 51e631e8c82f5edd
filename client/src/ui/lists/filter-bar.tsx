import type { JSX, ParentProps } from 'solid-js';
import './filter-bar.css';

/** The filters above a table: a search first, then narrower choices. */
export function FilterBar(props: ParentProps): JSX.Element {
  return <div class="filter-bar">{props.children}</div>;
}
