import type { Phrase } from '@kladde/sync-protocol/phrase';
import Undo2 from 'lucide-solid/icons/undo-2';
import { type JSX, onCleanup, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { Button } from '../../../ui/controls/button';
import { hasCoarsePointer } from '../../../ui/layout/media';
import { words } from '../../../ui/phrases';
import { usePlanner } from '../create-planner';

const phrases = {
  keys: {
    de: 'Eingabe öffnet · Umschalt+Pfeil verschiebt · Strg+Umschalt+Pfeil ändert die Dauer · Entf entfernt · Strg+Z macht rückgängig',
    en: 'Enter opens · Shift+arrow moves · Ctrl+Shift+arrow changes the length · Delete removes · Ctrl+Z undoes',
  },
  touch: {
    de: 'Tippen öffnet. Zum Verschieben kurz halten und ziehen.',
    en: 'Tap to open. To move, hold for a moment and drag.',
  },
} satisfies Record<string, Phrase>;

/** Says what the last move did, to screen readers too, and takes it back. */
export function BoardFooter(): JSX.Element {
  const planner = usePlanner();

  function undoByKey(event: KeyboardEvent): void {
    const isElsewhere =
      event.target instanceof Element && event.target.closest('input, textarea, [role="dialog"]');
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || event.shiftKey || isElsewhere) return;
    event.preventDefault();
    void planner.undo();
  }
  addEventListener('keydown', undoByKey);
  onCleanup(() => removeEventListener('keydown', undoByKey));

  return (
    <div class="board-footer small">
      <div>
        <p role="status">{planner.message()}</p>
        <p id="board-keys" class="muted">
          {t(hasCoarsePointer() ? phrases.touch : phrases.keys)}
        </p>
      </div>
      <Show when={planner.canUndo()}>
        <Button size="small" icon={Undo2} onClick={planner.undo}>
          {t(words.undo)}
        </Button>
      </Show>
    </div>
  );
}
