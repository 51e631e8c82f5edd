import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, For, type JSX, onCleanup, onMount } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import './section-links.css';

const label: Phrase = { de: 'Abschnitte', en: 'Sections' };

/** Jumps to the titled cards that follow it on the page, whichever of them this order has. */
export function SectionLinks(): JSX.Element {
  let bar: HTMLElement | undefined;
  const [sections, setSections] = createSignal<readonly HTMLElement[]>([]);

  onMount(() => {
    const page = bar?.parentElement;
    if (!page) return;
    const collect = (): void => {
      setSections([...page.querySelectorAll<HTMLElement>(':scope > .section-links ~ section[aria-label]')]);
    };
    const observer = new MutationObserver(collect);
    observer.observe(page, { childList: true });
    onCleanup(() => observer.disconnect());
    collect();
  });

  function jumpTo(section: HTMLElement): void {
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  }

  return (
    <nav ref={bar} class="section-links" aria-label={t(label)}>
      <For each={sections()}>
        {(section) => (
          <Button variant="ghost" onClick={() => jumpTo(section)}>
            {section.getAttribute('aria-label')}
          </Button>
        )}
      </For>
    </nav>
  );
}
