import type { JSX } from 'solid-js';
import './avatar.css';

function initials(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{Letter}/gu) ?? [];
  return [letters[0], letters.length > 1 ? letters.at(-1) : ''].join('').toUpperCase();
}

/** A person keeps their colour everywhere. */
function hue(name: string): number {
  return [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
}

/** Set `decorative` where the name is written beside it. */
export function Avatar(props: { name: string; size?: 'small'; decorative?: boolean }): JSX.Element {
  return (
    <span
      class="avatar"
      role="img"
      aria-label={props.name}
      aria-hidden={props.decorative}
      title={props.name}
      data-size={props.size}
      data-initials={initials(props.name)}
      style={{ '--hue': hue(props.name) }}
    />
  );
}
