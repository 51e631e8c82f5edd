import { type JSX, type ParentProps, Show } from 'solid-js';
import { Bell } from '../../company/notifications/bell';
import { isOpenToMe } from '../../company/people/access';
import { HeaderSearch } from '../../company/search/header-search';
import { SyncIndicator } from '../../company/sync/status/sync-indicator';
import { isBottomTaken, keepClearOf } from '../../ui/layout/bottom-bar';
import { Brand } from '../../ui/layout/brand';
import { wordings } from '../areas';
import { MainArea, SkipLink } from './main-area';
import { fieldNavigation } from './navigation';
import { NavigationLinks } from './navigation-links';
import { UserMenu } from './user-menu';
import './field-shell.css';

export function FieldShell(props: ParentProps): JSX.Element {
  return (
    <div class="field-shell">
      <SkipLink />
      <header class="shell-header">
        <Brand href="/field" />
        <div class="shell-header-end">
          <SyncIndicator />
          <HeaderSearch shell="field" />
          <Bell shell="field" wordings={wordings} />
          <UserMenu shell="field" />
        </div>
      </header>
      <MainArea>{props.children}</MainArea>
      <Show when={!isBottomTaken() && fieldNavigation.filter(isOpenToMe).length > 1}>
        <div class="bottom-bar" ref={keepClearOf}>
          <NavigationLinks class="bottom-links" entries={fieldNavigation} />
        </div>
      </Show>
    </div>
  );
}
