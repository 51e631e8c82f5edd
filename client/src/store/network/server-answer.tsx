import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createEffect, createSignal, type JSX, on, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Banner } from '../../ui/feedback/banner';
import { explain } from '../../ui/feedback/failure';
import { useStore } from '../store';
import { api } from './api';

const loading: Phrase = { de: 'Wird geladen …', en: 'Loading …' };

export interface ServerAnswer<Answer> {
  value(): Answer | undefined;
  failure(): string | undefined;
  reload(): Promise<void>;
}

/** Credentials are not kept on the device. They are fetched, and again when the connection returns. */
export function createServerAnswer<Answer>(path: string): ServerAnswer<Answer> {
  const [value, setValue] = createSignal<Answer>();
  const [failure, setFailure] = createSignal<string>();
  let latest = 0;

  async function reload(): Promise<void> {
    const request = ++latest;
    try {
      const answer = await api.get<Answer>(path);
      if (request !== latest) return;
      setValue(() => answer);
      setFailure(undefined);
    } catch (error) {
      if (request === latest) setFailure(explain(error));
    }
  }

  createEffect(on(useStore().isOnline, reload));
  return { value, failure, reload };
}

export function Answered<Answer>(props: {
  answer: ServerAnswer<Answer>;
  children: (value: () => Answer) => JSX.Element;
}): JSX.Element {
  return (
    <Show when={!props.answer.failure()} fallback={<Banner tone="warning">{props.answer.failure()}</Banner>}>
      <Show when={props.answer.value()} fallback={<p class="muted">{t(loading)}</p>}>
        {(value) => props.children(value)}
      </Show>
    </Show>
  );
}
