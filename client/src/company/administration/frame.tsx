import { useLocation } from '@solidjs/router';
import { For, type JSX, onMount } from 'solid-js';
import type { PageEntry } from '../../app/pages';
import { t } from '../../base/language/locale';
import { isOpenToMe } from '../people/access';
import { administrationLabel, sectionLinks } from './sections';
import '../../ui/layout/tabs.css';
import './administration.css';

function SectionLinks(): JSX.Element {
  const location = useLocation();
  let nav: HTMLElement | undefined;
  onMount(() => nav?.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' }));
  return (
    <nav ref={nav} class="tab-list" aria-label={t(administrationLabel)}>
      <For each={sectionLinks.filter(isOpenToMe)}>
        {({ href, label }) => (
          <a
            class="tab"
            href={href}
            aria-current={location.pathname === href ? 'page' : undefined}
            data-selected={location.pathname === href || undefined}
          >
            {t(label)}
          </a>
        )}
      </For>
    </nav>
  );
}

/** Puts the links to the other parts of the administration above a page. */
export function inAdministration(load: PageEntry['load']): PageEntry['load'] {
  return async () => {
    const { default: Content } = await load();
    return {
      default: () => (
        <div class="administration">
          <SectionLinks />
          <Content />
        </div>
      ),
    };
  };
}
