import type { JSX } from 'solid-js';
import './brand.css';

export function Brand(props: { href: string }): JSX.Element {
  return (
    <a class="brand" href={props.href} aria-label="Kladde">
      <img src="/icon.svg" alt="" width={26} height={26} />
      <span>Kladde</span>
    </a>
  );
}
