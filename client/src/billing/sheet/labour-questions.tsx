import { type Billable, buyerOf } from '@kladde/shared/billing/content/from-records';
import { lacksLabourShare } from '@kladde/shared/billing/content/totals';
import { isEditable } from '@kladde/shared/billing/drafts/operations';
import { lineKey } from '@kladde/shared/billing/shares/lines';
import type { ShareLine } from '@kladde/shared/billing/shares/share';
import { updateArticle } from '@kladde/shared/catalogue/operations';
import type { Article } from '@kladde/shared/catalogue/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatCents } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { type Store, useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { SegmentedControl } from '../../ui/fields/choices';
import { Cluster } from '../../ui/layout/layout';
import { LineCell, shownValue } from '../lines/line-cell';
import { saveLine, seenLine } from '../lines/line-edits';
import { typedCellsOf } from '../lines/typed-cells';
import { AnswerButton } from './answer-button';
import './questions.css';

/** Further lines are asked about as these are answered. */
const MAX_ASKED = 20;

const phrases = {
  title: { de: 'Wie viel davon sind Arbeitskosten?', en: 'How much of this is labour?' },
  unstated: {
    de: 'Solange eine Angabe fehlt, weist die Rechnung keinen Betrag nach § 35a EStG aus. Fahrt und Maschinen zählen mit.',
    en: 'While an answer is missing, the invoice states no figure under § 35a EStG. Travel and machines count too.',
  },
  all: { de: 'Alles', en: 'All' },
  none: { de: 'Nichts', en: 'None' },
  rest: { de: 'Alle offenen sind Arbeitskosten', en: 'All open ones are labour' },
  remember: { de: 'Im Katalog merken', en: 'Keep in the catalogue' },
} satisfies Record<string, Phrase>;

interface Asked {
  readonly billable: Billable;
  readonly line: ShareLine;
}

/** Only a household claims the tax reduction, but a surcharge needs the shares of any recipient's lines. */
function needsShares({ rows, record }: Billable, external: boolean): boolean {
  return (buyerOf(rows).kind === 'private' && !external) || (record.surchargePercent ?? '0') !== '0';
}

function answer(store: Store, { billable, line }: Asked, labourPercent: string): Promise<void> {
  typedCellsOf(store, billable).set(line, 'labourPercent', undefined);
  return saveLine(store, seenLine(billable, line), { labourPercent });
}

function articleOf({ billable: { rows }, line }: Asked): Article | undefined {
  const position = rows.positions.find(
    ({ id, articleNumber }) => articleNumber && lineKey('position', id) === line.key,
  );
  return position && rows.articles.find(({ number }) => number === position.articleNumber);
}

function Question(props: { asked: Asked }): JSX.Element {
  const store = useStore();
  const percent = (): string | null => shownValue(props.asked.line, 'labourPercent');
  const article = createMemo(() => (store.may('catalogue.write') ? articleOf(props.asked) : undefined));
  const remember = ({ id }: Article): Promise<unknown> =>
    store.dispatch(updateArticle, { id, changes: { labourPercent: { from: null, to: percent() } } });
  return (
    <div class="billing-remark">
      <span>
        {props.asked.line.description} · {formatCents(props.asked.line.netCents ?? 0)}
      </span>
      <Cluster>
        <SegmentedControl
          hideLabel
          label={props.asked.line.description}
          options={[
            { value: '100', label: t(phrases.all) },
            { value: '0', label: t(phrases.none) },
          ]}
          value={percent()}
          onChange={(chosen) => attempt(() => answer(store, props.asked, chosen))}
        />
        <LineCell billable={props.asked.billable} line={props.asked.line} field="labourPercent" />
      </Cluster>
      <Show when={percent() !== null && !article()?.labourPercent && article()}>
        {(lacking) => <AnswerButton onAnswer={() => remember(lacking())}>{t(phrases.remember)}</AnswerButton>}
      </Show>
    </div>
  );
}

/** Asks for the labour shares that are not known. An answer is an edit of the line, and none is required. */
export function LabourQuestions(props: { billables: readonly Billable[]; external: boolean }): JSX.Element {
  const store = useStore();
  const lines = createMemo(
    () =>
      new Map(
        props.billables
          .filter((billable) => needsShares(billable, props.external))
          .flatMap((billable) => billable.share.lines.filter(isEditable).map((line) => ({ billable, line })))
          .map((asked) => [`${asked.billable.record.id} ${asked.line.key}`, asked]),
      ),
  );
  const open = createMemo(() =>
    [...lines()].filter(([, { line }]) => lacksLabourShare(line)).slice(0, MAX_ASKED),
  );
  // An answered line stays in view, so that a slip can be corrected.
  const ids = createMemo(
    (before: readonly string[]) =>
      [...new Set([...before, ...open().map(([id]) => id)])].filter((id) => lines().has(id)),
    [],
  );
  async function answerRest(): Promise<void> {
    for (const [, asked] of open()) await answer(store, asked, '100');
  }
  return (
    <Show when={ids().length > 0}>
      <Banner title={t(phrases.title)}>
        <div class="billing-question">
          <p class="small">{t(phrases.unstated)}</p>
          <For each={ids()}>
            {(id) => <Show when={lines().get(id)}>{(asked) => <Question asked={asked()} />}</Show>}
          </For>
          <Show when={open().length > 2}>
            <Cluster justify="end">
              <AnswerButton onAnswer={answerRest}>{t(phrases.rest)}</AnswerButton>
            </Cluster>
          </Show>
        </div>
      </Banner>
    </Show>
  );
}
