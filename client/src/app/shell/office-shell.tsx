import type { Phrase } from '@kladde/sync-protocol/phrase';
import MenuIcon from 'lucide-solid/icons/menu';
import { createSignal, type JSX, type ParentProps } from 'solid-js';
import { t } from '../../base/language/locale';
import { Bell } from '../../company/notifications/bell';
import { HeaderSearch } from '../../company/search/header-search';
import { SyncIndicator } from '../../company/sync/status/sync-indicator';
import { IconButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Brand } from '../../ui/layout/brand';
import { wordings } from '../areas';
import { MainArea, SkipLink } from './main-area';
import { officeNavigation } from './navigation';
import { NavigationLinks } from './navigation-links';
import { UserMenu } from './user-menu';
import './office-shell.css';

const menu: Phrase = { de: 'Menü', en: 'Menu' };

export function OfficeShell(props: ParentProps): JSX.Element {
  const [drawerOpen, setDrawerOpen] = createSignal(false);
  const closeDrawer = (): unknown => setDrawerOpen(false);
  return (
    <div class="office-shell">
      <SkipLink />
      <aside class="sidebar">
        <Brand href="/" />
        <NavigationLinks class="side-links" entries={officeNavigation} />
      </aside>
      <header class="shell-header">
        <div class="drawer-opener">
          <IconButton icon={MenuIcon} label={t(menu)} onClick={() => setDrawerOpen(true)} />
        </div>
        <HeaderSearch shell="office" />
        <div class="shell-header-end">
          <SyncIndicator />
          <Bell shell="office" wordings={wordings} />
          <UserMenu shell="office" />
        </div>
      </header>
      <MainArea>{props.children}</MainArea>
      <Dialog size="drawer" title={t(menu)} open={drawerOpen()} onClose={closeDrawer}>
        <NavigationLinks class="side-links" entries={officeNavigation} onFollow={closeDrawer} />
      </Dialog>
    </div>
  );
}
