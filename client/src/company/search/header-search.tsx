import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation, useNavigate } from '@solidjs/router';
import Search from 'lucide-solid/icons/search';
import { createEffect, createSignal, type JSX, onCleanup } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import type { ShellName } from '../../ui/layout/shell-name';
import { rememberVisit } from './recent';
import { SearchBox } from './search-box';
import './search.css';

const phrases = {
  search: { de: 'Suchen', en: 'Search' },
  shortcut: { de: 'Strg K', en: 'Ctrl K' },
} satisfies Record<string, Phrase>;

export function HeaderSearch(props: { shell: ShellName }): JSX.Element {
  const location = useLocation();
  const navigate = useNavigate();
  const [open, setOpen] = createSignal(false);
  createEffect(() => rememberVisit(location.pathname));

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 'k') return;
    event.preventDefault();
    // Going to another page would throw away what is typed in an open dialog.
    if (!document.querySelector('.dialog')) setOpen(true);
  }
  document.addEventListener('keydown', onKeyDown);
  onCleanup(() => document.removeEventListener('keydown', onKeyDown));

  return (
    <>
      <Button
        class="search-opener"
        variant="ghost"
        icon={Search}
        aria-label={t(phrases.search)}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <span>{t(phrases.search)}</span>
        <kbd data-keys={/Mac/.test(navigator.userAgent) ? '⌘ K' : t(phrases.shortcut)} />
      </Button>
      <Dialog title={t(phrases.search)} open={open()} onClose={() => setOpen(false)}>
        <SearchBox
          shell={props.shell}
          onChoose={(href) => {
            setOpen(false);
            navigate(href);
          }}
        />
      </Dialog>
    </>
  );
}
