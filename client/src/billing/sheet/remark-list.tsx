import type { Billable } from '@kladde/shared/billing/content/from-records';
import { needsAnswer, type Remark, remarksOf } from '@kladde/shared/billing/drafts/remarks';
import type { ShareLine } from '@kladde/shared/billing/shares/share';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { Checkbox } from '../../ui/fields/choices';
import { saveLine, seenLine } from '../lines/line-edits';
import { AnswerButton } from './answer-button';
import './questions.css';

const phrases = {
  title: { de: 'Bitte prüfen', en: 'Please check' },
  charge: { de: 'Berechnen', en: 'Charge it' },
  adopt: { de: 'Übernehmen', en: 'Take it in' },
  asOrdered: { de: 'Voll berechnen', en: 'Bill as ordered' },
  meant: { de: 'Das soll so bleiben', en: 'This is meant' },
} satisfies Record<string, Phrase>;

function actionOf({ kind }: Remark): Phrase {
  if (kind === 'unused') return phrases.asOrdered;
  return kind === 'outdated' ? phrases.adopt : phrases.charge;
}

/** A remark, with a button that applies it if changing a quantity is enough. */
export function RemarkRow(props: {
  billable: Billable;
  remark: Remark;
  prefix?: string | null;
}): JSX.Element {
  const store = useStore();
  const line = createMemo(() => props.billable.share.lines.find(({ key }) => key === props.remark.lineKey));
  const takeIn = (seen: ShareLine): Promise<unknown> =>
    saveLine(store, seenLine(props.billable, seen), { quantity: props.remark.quantity });
  return (
    <div class="billing-remark">
      <span>{[props.prefix, t(props.remark.message)].filter(Boolean).join(' · ')}</span>
      <Show when={props.remark.quantity !== null && line()}>
        {(shown) => (
          <AnswerButton
            label={`${t(actionOf(props.remark))}: ${shown().description}`}
            onAnswer={() => takeIn(shown())}
          >
            {t(actionOf(props.remark))}
          </AnswerButton>
        )}
      </Show>
    </div>
  );
}

/** The form around the list does not submit until each remark that needs an answer is applied or ticked. */
export function RemarkList(props: { billables: readonly Billable[]; external: boolean }): JSX.Element {
  const listed = createMemo(() =>
    props.billables.flatMap((billable, index) =>
      remarksOf(billable)
        .filter(({ kind }) => kind !== 'cashDiscount' || (index === 0 && !props.external))
        .map((remark) => ({ billable, remark, id: `${billable.record.id} ${remark.message.en}` })),
    ),
  );
  const asked = (): string[] => listed().flatMap(({ remark, id }) => (needsAnswer(remark) ? [id] : []));
  // The tick holds for the remarks that it was set on, and not for work that arrives afterwards.
  const [ticked, setTicked] = createSignal<readonly string[]>([]);
  return (
    <Show when={listed().length > 0}>
      <Banner tone={asked().length > 0 ? 'warning' : 'neutral'} title={t(phrases.title)}>
        <div class="billing-question">
          <Index each={listed()}>
            {(entry) => (
              <RemarkRow
                billable={entry().billable}
                remark={entry().remark}
                prefix={props.billables.length > 1 ? entry().billable.rows.order.number : null}
              />
            )}
          </Index>
          <Show when={asked().length > 0}>
            <Checkbox
              required
              label={t(phrases.meant)}
              value={asked().every((id) => ticked().includes(id))}
              onChange={(isMeant) => setTicked(isMeant ? asked() : [])}
            />
          </Show>
        </div>
      </Banner>
    </Show>
  );
}
