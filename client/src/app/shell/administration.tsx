import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Navigate, useLocation } from '@solidjs/router';
import Settings from 'lucide-solid/icons/settings';
import { For, type JSX, onMount } from 'solid-js';
import { t } from '../../base/language/locale';
import type { PageEntry } from '../../company/area-type';
import { isOpenToMe } from '../../company/people/access';
import { areas } from '../areas';
import '../../ui/layout/tabs.css';
import './administration.css';

const administrationLabel: Phrase = { de: 'Verwaltung', en: 'Administration' };
const sections = areas.flatMap((area) => area.administration ?? []).sort((a, b) => a.position - b.position);

function SectionLinks(): JSX.Element {
  const location = useLocation();
  let nav: HTMLElement | undefined;
  onMount(() => nav?.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' }));
  return (
    <nav ref={nav} class="tab-list" aria-label={t(administrationLabel)}>
      <For each={sections.filter(isOpenToMe)}>
        {({ path, label }) => (
          <a
            class="tab"
            href={path}
            aria-current={location.pathname === path ? 'page' : undefined}
            data-selected={location.pathname === path || undefined}
          >
            {t(label)}
          </a>
        )}
      </For>
    </nav>
  );
}

/** Puts the links to the other parts of the administration above a page. */
function inAdministration(load: PageEntry['load']): PageEntry['load'] {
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

function FirstSection(): JSX.Element {
  return <Navigate href={sections.find(isOpenToMe)?.path ?? '/'} />;
}

export const administrationPages: readonly PageEntry[] = [
  {
    path: '/admin',
    // Someone who has only a module's section, such as that of billing, reaches it from the module's own pages.
    anyRight: sections.flatMap(({ right, module }) => (right && !module ? right : [])),
    load: async () => ({ default: FirstSection }),
    link: { position: 1000, label: administrationLabel, icon: Settings },
  },
  ...sections.map((section) => ({ ...section, load: inAdministration(section.load) })),
];
