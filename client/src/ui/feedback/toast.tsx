import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Toast, toaster } from '@kobalte/core/toast';
import CircleCheck from 'lucide-solid/icons/circle-check';
import CircleAlert from 'lucide-solid/icons/circle-exclamation-point';
import X from 'lucide-solid/icons/x';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button, IconButton } from '../controls/button';
import { words } from '../phrases';
import { explain } from './failure';
import './toast.css';

const GLANCE_MS = 4_000;
const DECIDE_MS = 10_000;

const regionLabel: Phrase = { de: 'Meldungen', en: 'Messages' };

interface ToastOptions {
  undo?: () => unknown;
  tone?: 'success' | 'danger';
}

let hasUser = true;

/** Takes away what the last user was told. While there is none, only failures are shown. */
export function resetToasts(forUser: boolean): void {
  hasUser = forUser;
  toaster.clear();
}

export function toast(message: string, { undo, tone = 'success' }: ToastOptions = {}): void {
  if (!hasUser && tone === 'success') return;
  toaster.show(({ toastId }) => (
    <Toast
      as="div"
      toastId={toastId}
      class="toast"
      data-tone={tone}
      priority={tone === 'danger' ? 'high' : 'low'}
      duration={undo || tone === 'danger' ? DECIDE_MS : GLANCE_MS}
    >
      {tone === 'danger' ? <CircleAlert /> : <CircleCheck />}
      <Toast.Title class="toast-message">{message}</Toast.Title>
      <Show when={undo}>
        {(action) => (
          <Button
            size="small"
            onClick={() => {
              void attempt(action());
              toaster.dismiss(toastId);
            }}
          >
            {t(words.undo)}
          </Button>
        )}
      </Show>
      <IconButton size="small" icon={X} label={t(words.close)} onClick={() => toaster.dismiss(toastId)} />
    </Toast>
  ));
}

/** Runs an action that has no form, shows its failure in a toast, and says whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (failure) {
    toast(explain(failure), { tone: 'danger' });
    return false;
  }
}

export function Toasts(): JSX.Element {
  return (
    <Toast.Region aria-label={t(regionLabel)} limit={3}>
      <Toast.List as="div" class="toasts" />
    </Toast.Region>
  );
}
