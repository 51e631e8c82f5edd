import { MAX_PRINTED } from '@kladde/shared/billing/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import Printer from 'lucide-solid/icons/printer';
import { createEffect, createSignal, For, type JSX, Match, on, onCleanup, Switch } from 'solid-js';
import { download } from '../../base/download';
import { type Plural, plural, t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { explain } from '../../ui/feedback/failure';
import { ProgressBar } from '../../ui/feedback/progress-bar';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { words } from '../../ui/phrases';
import { billingWords } from '../phrases';
import { recordIdFor } from '../subject';
import { picturesOf } from './page-pictures';
import './print.css';

const phrases = {
  title: { de: 'Druckansicht', en: 'Print view' },
  save: { de: 'Als ein PDF speichern', en: 'Save as one PDF' },
  preparing: { de: 'Seiten werden vorbereitet', en: 'Preparing the pages' },
  page: { de: 'Seite {number} von {count}', en: 'Page {number} of {count}' },
  none: { de: 'Nichts ausgewählt', en: 'Nothing selected' },
  choose: {
    de: 'Haken Sie in der Liste an, was Sie drucken möchten.',
    en: 'Tick in the list what you want to print.',
  },
  tooMany: {
    de: 'Es lassen sich höchstens {limit} Abrechnungen auf einmal drucken. Bitte wählen Sie weniger aus.',
    en: 'At most {limit} records can be printed at once. Please select fewer.',
  },
} satisfies Record<string, Phrase>;

const records: Plural = {
  one: { de: '1 Abrechnung', en: '1 record' },
  other: { de: '{count} Abrechnungen', en: '{count} records' },
};

export default function PrintPage(): JSX.Element {
  const store = useStore();
  const [named] = createAddressState('ids');
  const ids = (): string[] => named().split(',').filter(Boolean);
  const [pdf, setPdf] = createSignal<Blob>();
  const [pages, setPages] = createSignal<string[]>([]);
  const [count, setCount] = createSignal<number>();
  const [failure, setFailure] = createSignal<string>();
  const [tries, setTries] = createSignal(0);
  const isReady = (): boolean => pages().length === count();

  async function prepare(signal: AbortSignal): Promise<void> {
    const recordIds = await Promise.all(ids().map((id) => recordIdFor(store, id)));
    const joined = await api.file('/billing/print', { ids: recordIds.join(',') });
    for await (const { picture, of } of picturesOf(joined)) {
      if (signal.aborted) return;
      setPdf(joined);
      setCount(of);
      setPages((drawn) => [...drawn, URL.createObjectURL(picture)]);
    }
  }

  createEffect(
    on([named, tries], () => {
      if (ids().length === 0 || ids().length > MAX_PRINTED) return;
      const run = new AbortController();
      prepare(run.signal).catch((error: unknown) => run.signal.aborted || setFailure(explain(error)));
      onCleanup(() => {
        run.abort();
        for (const address of pages()) URL.revokeObjectURL(address);
        setPages([]);
        setPdf(undefined);
        setFailure(undefined);
      });
    }),
  );

  function save(): void {
    const content = pdf();
    if (content) download(content, `${t(billingWords.billing)} ${today()}.pdf`);
  }

  return (
    <div class="billing-print">
      <Page
        title={t(phrases.title)}
        width="narrow"
        back={{ href: '/billing', label: t(billingWords.billing) }}
        meta={ids().length > 0 && plural(records, ids().length)}
        actions={
          <>
            <Button icon={Download} disabled={!pdf()} onClick={save}>
              {t(phrases.save)}
            </Button>
            <Button variant="primary" icon={Printer} disabled={!isReady()} onClick={() => window.print()}>
              {t(billingWords.print)}
            </Button>
          </>
        }
      >
        <Switch>
          <Match when={ids().length === 0}>
            <Card>
              <EmptyState icon={Printer} title={t(phrases.none)}>
                {t(phrases.choose)}
              </EmptyState>
            </Card>
          </Match>
          <Match when={ids().length > MAX_PRINTED}>
            <Banner tone="warning">{t(phrases.tooMany, { limit: MAX_PRINTED })}</Banner>
          </Match>
          <Match when={failure()}>
            <Banner
              tone="warning"
              actions={<Button onClick={() => setTries((before) => before + 1)}>{t(words.retry)}</Button>}
            >
              {failure()}
            </Banner>
          </Match>
          <Match when={!isReady()}>
            <ProgressBar label={t(phrases.preparing)} value={count() && pages().length} max={count()} />
          </Match>
        </Switch>
        <div class="billing-pages">
          <For each={pages()}>
            {(address, index) => (
              <img src={address} alt={t(phrases.page, { number: index() + 1, count: count() ?? 0 })} />
            )}
          </For>
        </div>
      </Page>
    </div>
  );
}
