import { labelsOfOperation } from '@kladde/shared/base/labels';
import type { OperationDetail } from '@kladde/shared/company/console/answers';
import { changesIn, collisionsWith } from '@kladde/shared/company/sync/settle';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { FieldCollision } from '@kladde/sync-protocol/refusal';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { Stack } from '../../ui/layout/layout';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { ChangeContent } from '../sync/change-content';
import { CollisionTable } from '../sync/collision-table';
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
  related: { de: 'Dazu', en: 'Related' },
  timeline: { de: 'Verlauf über alle Geräte', en: 'Timeline across all devices' },
  data: { de: 'Technische Daten', en: 'Technical data' },
  discarded: { de: 'Verworfen von {name}, {at}', en: 'Discarded by {name}, {at}' },
  applied: { de: 'Nachträglich übernommen von {name}, {at}', en: 'Applied afterwards by {name}, {at}' },
  attached: {
    de: 'Einem anderen Auftrag zugeordnet von {name}, {at}',
    en: 'Attached to another order by {name}, {at}',
  },
  outcome: { de: 'Was stattdessen gilt', en: 'What took its place' },
} satisfies Record<string, Phrase>;

function Details(props: { operation: OperationDetail }): JSX.Element {
  const collisions = (): readonly FieldCollision[] =>
    props.operation.open && props.operation.current
      ? collisionsWith(props.operation, props.operation.current)
      : [];
  const labels = (): FieldLabels => labelsOfOperation(props.operation.opType);
  const isAllInCollisions = (): boolean =>
    collisions().length > 0 &&
    Object.keys(changesIn(props.operation.payload)).every((name) =>
      collisions().some(({ field }) => field === name),
    );
  return (
    <>
      <DescriptionList>
        <Description term={t(phrases.result)}>
          <StatusBadges operation={props.operation} />
          {props.operation.error?.message}
        </Description>
        <Description term={t(phrases.author)}>{authorOf(props.operation)}</Description>
        <Description term={t(phrases.occurred)}>{formatDateTime(props.operation.occurredAt)}</Description>
        <Description term={t(phrases.received)}>{formatDateTime(props.operation.receivedAt)}</Description>
        <Description term={t(phrases.related)}>
          {props.operation.root && (
            <a href={`/admin/sync?tab=log&root=${props.operation.root}`}>{t(phrases.timeline)}</a>
          )}
        </Description>
      </DescriptionList>
      <Show when={!isAllInCollisions()}>
        <ChangeContent labels={labels()} payload={props.operation.payload} />
      </Show>
      <Show when={collisions().length > 0}>
        <CollisionTable labels={labels()} fields={collisions()} author={authorOf(props.operation)} />
      </Show>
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
              <Show when={operation().open}>
                <SettleForm operation={operation()} onSettled={props.onClose} onRefused={answer.reload} />
              </Show>
            </>
          )}
        </Answered>
      </Stack>
    </Dialog>
  );
}
