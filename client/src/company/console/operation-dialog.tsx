import type { OperationDetail } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { Stack } from '../../ui/layout/layout';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { ChangeContent } from '../sync/settling/change-content';
import type { Unapplied } from '../sync/settling/unapplied';
import { createAnswer } from './live';
import { Answered } from './live-rows';
import { authorOf, StatusBadges, typeLabel } from './operation-row';
import { SettleForm } from './settle-form';

const phrases = {
  title: { de: 'Operation', en: 'Operation' },
  author: { de: 'Von', en: 'By' },
  occurred: { de: 'Erfasst', en: 'Recorded' },
  received: { de: 'Eingegangen', en: 'Received' },
  result: { de: 'Ergebnis', en: 'Result' },
  obstacle: { de: 'Heute', en: 'Today' },
  record: { de: 'Eintrag', en: 'Record' },
  removed: { de: '(inzwischen entfernt)', en: '(removed meanwhile)' },
  related: { de: 'Dazu', en: 'Related' },
  timeline: { de: 'Verlauf über alle Geräte', en: 'Timeline across all devices' },
  data: { de: 'Technische Daten', en: 'Technical data' },
  discarded: { de: 'Verworfen von {name}, {at}', en: 'Discarded by {name}, {at}' },
  applied: { de: 'Nachträglich übernommen von {name}, {at}', en: 'Applied afterwards by {name}, {at}' },
  attached: {
    de: 'Einem anderen Auftrag zugeordnet von {name}, {at}',
    en: 'Attached to another order by {name}, {at}',
  },
  replaced: { de: 'Anders festgehalten von {name}, {at}', en: 'Kept in another form by {name}, {at}' },
  outcome: { de: 'Was stattdessen gilt', en: 'What took its place' },
} satisfies Record<string, Phrase>;

function unappliedIn(operation: OperationDetail): Unapplied {
  const { current, recordName: name, open } = operation;
  return {
    ...operation,
    sent: operation,
    row: (open && current) || undefined,
    name,
    author: authorOf(operation),
  };
}

function Details(props: { operation: OperationDetail }): JSX.Element {
  const obstacle = (): string | undefined => props.operation.obstacle?.message;
  return (
    <>
      <DescriptionList>
        <Description term={t(phrases.result)}>
          <StatusBadges operation={props.operation} />
          {props.operation.error?.message}
        </Description>
        <Show when={obstacle() !== props.operation.error?.message && obstacle()}>
          <Description term={t(phrases.obstacle)}>{obstacle()}</Description>
        </Show>
        <Show when={props.operation.recordName !== props.operation.about && props.operation.recordName}>
          <Description term={t(phrases.record)}>
            {props.operation.recordName}
            {props.operation.open && !props.operation.current && ` ${t(phrases.removed)}`}
          </Description>
        </Show>
        <Description term={t(phrases.author)}>{authorOf(props.operation)}</Description>
        <Description term={t(phrases.occurred)}>{formatDateTime(props.operation.occurredAt)}</Description>
        <Description term={t(phrases.received)}>{formatDateTime(props.operation.receivedAt)}</Description>
        <Description term={t(phrases.related)}>
          {props.operation.root && (
            <a href={`/admin/sync?tab=log&root=${props.operation.root}`}>{t(phrases.timeline)}</a>
          )}
        </Description>
      </DescriptionList>
      <ChangeContent of={unappliedIn(props.operation)} />
      <Show when={props.operation.settlement} keyed>
        {({ how, settledByName, settledAt, resolvedBy }) => (
          <Banner
            tone="success"
            title={t(phrases[how], { name: settledByName ?? '–', at: formatDateTime(settledAt) })}
          >
            <Show when={how !== 'discarded'}>
              <a href={`/admin/sync?tab=log&operation=${resolvedBy}`}>{t(phrases.outcome)}</a>
            </Show>
          </Banner>
        )}
      </Show>
      <details class="console-data">
        <summary>{t(phrases.data)}</summary>
        <pre>{JSON.stringify(props.operation, null, 2)}</pre>
      </details>
    </>
  );
}

/** The dialog is not live, so values do not change during a decision. A refused decision reloads them. */
export function OperationDialog(props: { id: string; onClose: () => void }): JSX.Element {
  const answer = createAnswer(() =>
    api.get<OperationDetail>(`/admin/sync/operations/${encodeURIComponent(props.id)}`),
  );
  const title = (): string => typeLabel(answer.value()?.opType ?? t(phrases.title));
  return (
    <Dialog
      open
      size="large"
      title={title()}
      description={answer.value()?.about ?? undefined}
      onClose={props.onClose}
    >
      <Stack>
        <Answered answer={answer}>
          {(operation) => (
            <>
              <Details operation={operation()} />
              <Show when={operation().open && operation()} keyed>
                {(open) => (
                  <SettleForm
                    operation={open}
                    change={unappliedIn(open)}
                    onSettled={props.onClose}
                    onRefused={answer.reload}
                  />
                )}
              </Show>
            </>
          )}
        </Answered>
      </Stack>
    </Dialog>
  );
}
