import { type Accessor, createSignal } from 'solid-js';

function matches(query: string): Accessor<boolean> {
  const media = window.matchMedia(query);
  const [matching, setMatching] = createSignal(media.matches);
  media.addEventListener('change', (event) => setMatching(event.matches));
  return matching;
}

export const isPhone = matches('(max-width: 640px)');
export const hasCoarsePointer = matches('(pointer: coarse)');
export const isWide = matches('(min-width: 1200px)');
