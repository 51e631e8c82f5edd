import { tableNamed } from '@kladde/shared/base/area';
import { labelsOfOperation } from '@kladde/shared/base/labels';
import { readSent, tableOf, valuesIn } from '@kladde/shared/company/sync/settling/changes';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Description, DescriptionList } from '../../../ui/lists/description-list';
import { changeInWords, type Line, linesOf } from '../change-words';
import { CollisionRow, collisionsIn, fieldName, Value } from './comparison';
import { pictureIn } from './pictures';
import type { Unapplied } from './unapplied';

const phrases = {
  others: { de: 'Außerdem eingegeben', en: 'Also entered' },
  record: { de: 'Der Eintrag, wie er jetzt gespeichert ist', en: 'The record as it is saved now' },
} satisfies Record<string, Phrase>;

/** A record's fields, in words. */
export function Values(props: { labels: FieldLabels; of: object }): JSX.Element {
  const store = useStore();
  return (
    <DescriptionList>
      <Index each={linesOf(store, props.labels, props.of)}>
        {(line) => <Description term={line().label}>{line().text}</Description>}
      </Index>
    </DescriptionList>
  );
}

/** The entered values but those in `except`, with their pictures. */
export function EnteredValues(props: { of: Unapplied; except: readonly string[] }): JSX.Element {
  const store = useStore();
  const values = createMemo(() => valuesIn(props.of.sent));
  const isPicture = (field: string): boolean =>
    pictureIn(store, tableOf(props.of.sent) ?? '', field, values()[field]) !== undefined;
  const isShown = (field: string): boolean =>
    !props.except.includes(field) &&
    // What the record holds already is left out, unless it is all that was entered.
    (props.of.fields.every(({ state }) => state === 'done') ||
      !props.of.fields.some((compared) => compared.field === field && compared.state === 'done'));
  const lines = (): Line[] =>
    changeInWords(store, props.of.sent, props.of.row).filter(
      ({ field }) => isShown(field) && !isPicture(field),
    );
  const pictures = (): string[] =>
    Object.keys(values()).filter((field) => isShown(field) && isPicture(field));
  return (
    <Show when={lines().length + pictures().length > 0}>
      <Show when={collisionsIn(props.of).length > 0}>
        <p class="muted small">{t(phrases.others)}</p>
      </Show>
      <DescriptionList>
        <Index each={lines()}>{(line) => <Description term={line().label}>{line().text}</Description>}</Index>
        <Index each={pictures()}>
          {(field) => (
            <Description term={fieldName(props.of, field())}>
              <Value of={props.of} field={field()} value={values()[field()]} />
            </Description>
          )}
        </Index>
      </DescriptionList>
    </Show>
  );
}

/** A decision is about its whole record, and a record that is named after another is known by its content. */
function RecordNow(props: { of: Unapplied }): JSX.Element {
  const store = useStore();
  const others = createMemo(() => {
    const { sent, row, name, fields } = props.of;
    const { operation, editing } = readSent(sent);
    const isNamed = name !== '' && !tableNamed(tableOf(sent) ?? '')?.naming?.after;
    if (!row || (isNamed && (editing || operation?.onStale !== 'strict'))) return undefined;
    const isCompared = (field: string): boolean => fields.some((compared) => compared.field === field);
    const values = Object.fromEntries(
      Object.entries(row).filter(([field, value]) => value !== false && !isCompared(field)),
    );
    return linesOf(store, labelsOfOperation(sent.opType), values).length > 0 ? values : undefined;
  });
  return (
    <Show when={others()}>
      {(values) => (
        <details open={collisionsIn(props.of).length === 0}>
          <summary class="muted small">{t(phrases.record)}</summary>
          <Values labels={labelsOfOperation(props.of.sent.opType)} of={values()} />
        </details>
      )}
    </Show>
  );
}

/** All that a person is shown before they settle a change. */
export function ChangeContent(props: { of: Unapplied }): JSX.Element {
  return (
    <>
      <Index each={collisionsIn(props.of)}>
        {(collision) => <CollisionRow of={props.of} collision={collision()} />}
      </Index>
      <EnteredValues of={props.of} except={collisionsIn(props.of).map(({ field }) => field)} />
      <RecordNow of={props.of} />
    </>
  );
}
