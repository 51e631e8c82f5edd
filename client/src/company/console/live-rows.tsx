import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type Accessor, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { ProgressBar } from '../../ui/feedback/progress-bar';
import { Card } from '../../ui/layout/card';
import { List } from '../../ui/lists/list';
import type { Answer, LiveList } from './live';

const phrases = {
  loading: { de: 'Wird geladen', en: 'Loading' },
  more: { de: 'Weitere anzeigen', en: 'Show more' },
} satisfies Record<string, Phrase>;

/** Shows an answer once it is there, and why the last attempt to get it failed. */
export function Answered<Value>(props: {
  answer: Answer<Value>;
  children: (value: Accessor<NonNullable<Value>>) => JSX.Element;
}): JSX.Element {
  return (
    <>
      <Show when={props.answer.failure()}>
        <Banner tone="warning">{props.answer.failure()}</Banner>
      </Show>
      <Show
        when={props.answer.value()}
        fallback={props.answer.failure() ? undefined : <ProgressBar label={t(phrases.loading)} />}
      >
        {props.children}
      </Show>
    </>
  );
}

export function LiveRows<Item>(props: {
  list: LiveList<Item>;
  title?: string;
  actions?: JSX.Element;
  empty: JSX.Element;
  children: (item: Accessor<Item>) => JSX.Element;
}): JSX.Element {
  return (
    <Answered answer={props.list}>
      {(page) => (
        <>
          <Card flush title={props.title} actions={props.actions}>
            <Show when={page().items.length > 0} fallback={props.empty}>
              <List>
                <Index each={page().items}>{props.children}</Index>
              </List>
            </Show>
          </Card>
          <Show when={page().nextCursor}>
            <Button onClick={props.list.showMore}>{t(phrases.more)}</Button>
          </Show>
        </>
      )}
    </Answered>
  );
}
