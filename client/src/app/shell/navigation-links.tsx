import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import { For, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { isOpenToMe } from '../../company/people/access';
import { currentEntry, type NavigationEntry } from './navigation';

const label: Phrase = { de: 'Hauptnavigation', en: 'Main navigation' };

export function NavigationLinks(props: {
  class: string;
  entries: readonly NavigationEntry[];
  onFollow?: () => void;
}): JSX.Element {
  const location = useLocation();
  return (
    <nav class={props.class} aria-label={t(label)}>
      <For each={props.entries.filter(isOpenToMe)}>
        {(entry) => (
          <a
            href={entry.path}
            aria-current={entry === currentEntry(props.entries, location.pathname) ? 'page' : undefined}
            onClick={() => props.onFollow?.()}
          >
            <entry.icon />
            {t(entry.label)}
          </a>
        )}
      </For>
    </nav>
  );
}
