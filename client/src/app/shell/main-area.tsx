import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import { createEffect, type JSX, on, type ParentProps } from 'solid-js';
import { t } from '../../base/language/locale';
import { SyncBanners } from '../../company/sync/status/sync-banners';
import { UpdatePrompt } from '../../company/updates/update-prompt';
import './shell.css';

const skip: Phrase = { de: 'Zum Inhalt springen', en: 'Skip to content' };

function focusMain(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

export function SkipLink(): JSX.Element {
  return (
    <button type="button" class="skip-link" onClick={focusMain}>
      {t(skip)}
    </button>
  );
}

export function MainArea(props: ParentProps): JSX.Element {
  const location = useLocation();
  let main: HTMLElement | undefined;

  /** After a change of page the keyboard starts at its top, unless the page has focused a field. */
  function startAtTop(): void {
    if (!main?.contains(document.activeElement)) focusMain();
  }
  createEffect(on(() => location.pathname, startAtTop, { defer: true }));

  return (
    <main ref={main} class="shell-main" tabindex={-1}>
      <div class="shell-banners">
        <SyncBanners />
        <UpdatePrompt />
      </div>
      {props.children}
    </main>
  );
}
