import type { JSX, ParentProps } from 'solid-js';
import { List } from '../../ui/lists/list';
import './account.css';

/** A list between the paragraphs of a card. */
export function RuledList(props: ParentProps<{ label: string }>): JSX.Element {
  return (
    <div class="ruled-list">
      <List label={props.label}>{props.children}</List>
    </div>
  );
}
