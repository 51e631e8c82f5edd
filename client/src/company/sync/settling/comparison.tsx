import { labelIn, labelsOfOperation } from '@kladde/shared/base/labels';
import { tableOf } from '@kladde/shared/company/sync/settling/changes';
import type { ComparedField } from '@kladde/shared/company/sync/settling/compare';
import { isSameValue } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createUniqueId, For, type JSX, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { measureInWords } from '../change-words';
import { Picture, pictureIn } from './pictures';
import type { Unapplied } from './unapplied';
import './comparison.css';

export type Side = 'mine' | 'theirs';

const phrases = {
  base: { de: 'Vorher', en: 'Before' },
  mine: { de: 'Meine Eingabe', en: 'Mine' },
  theirs: { de: 'Jetzt gespeichert', en: 'Saved now' },
} satisfies Record<string, Phrase>;

export function collisionsIn({ fields }: Pick<Unapplied, 'fields'>): ComparedField[] {
  return fields.filter(({ state }) => state === 'collides');
}

export function fieldName({ sent }: Pick<Unapplied, 'sent'>, field: string): string {
  return t(labelIn(labelsOfOperation(sent.opType), field));
}

/** One value of a change, in words or as its picture. */
export function Value(props: { of: Unapplied; field: string; value: unknown }): JSX.Element {
  const store = useStore();
  const words = (): string =>
    measureInWords(store, labelsOfOperation(props.of.sent.opType), props.field, props.value, props.of.row);
  const picture = (): string | undefined =>
    pictureIn(store, tableOf(props.of.sent) ?? '', props.field, props.value);
  return (
    <Picture clientId={picture()} name={fieldName(props.of, props.field)}>
      {words()}
    </Picture>
  );
}

interface CollisionProps {
  of: Unapplied;
  collision: ComparedField;
  /** With these, the two sides are a choice. */
  side?: Side;
  onChoose?: (side: Side) => void;
}

/** What a field held, what was entered, and what is saved now. */
export function CollisionRow(props: ParentProps<CollisionProps>): JSX.Element {
  const group = createUniqueId();
  const sides = (): (Side | 'base')[] =>
    isSameValue(props.collision.base, null) ? ['mine', 'theirs'] : ['base', 'mine', 'theirs'];
  return (
    <fieldset class="collision">
      <legend>{fieldName(props.of, props.collision.field)}</legend>
      <div class="collision-sides">
        <For each={sides()}>
          {(side) => (
            <Dynamic component={props.onChoose && side !== 'base' ? 'label' : 'div'} data-side={side}>
              <span class="collision-side">
                <Show when={props.onChoose && side !== 'base' && side}>
                  {(own) => (
                    <input
                      type="radio"
                      name={group}
                      checked={props.side === own()}
                      onChange={() => props.onChoose?.(own())}
                    />
                  )}
                </Show>
                {(side === 'mine' && props.of.author) || t(phrases[side])}
              </span>
              <span class="collision-value">
                <Value of={props.of} field={props.collision.field} value={props.collision[side]} />
              </span>
            </Dynamic>
          )}
        </For>
      </div>
      {props.children}
    </fieldset>
  );
}
