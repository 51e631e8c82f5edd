import type { Position } from '@kladde/shared/orders/records';
import type { JSX } from 'solid-js';
import './positions.css';

export function PositionText(props: { position: Position }): JSX.Element {
  return (
    <span class="typed-text" data-position={props.position.kind}>
      {props.position.description}
    </span>
  );
}
