import { labelIn } from '@kladde/shared/base/labels';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { FieldCollision } from '@kladde/sync-protocol/refusal';
import { Index, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { valueInWords } from './change-words';
import './collision-table.css';

const sides = ['base', 'mine', 'theirs'] as const;

const phrases = {
  base: { de: 'Vorher', en: 'Before' },
  mine: { de: 'Meine Eingabe', en: 'Mine' },
  theirs: { de: 'Jetzt gespeichert', en: 'Saved now' },
  hidden: { de: '(für Sie nicht sichtbar)', en: '(not visible to you)' },
} satisfies Record<string, Phrase>;

/** `author` heads the middle column for a reader who did not make the change. */
export function CollisionTable(props: {
  labels: FieldLabels;
  fields: readonly FieldCollision[];
  author?: string;
}): JSX.Element {
  const store = useStore();
  return (
    <div class="collisions">
      <Index each={props.fields}>
        {(collision) => (
          <div class="collision">
            <strong>{t(labelIn(props.labels, collision().field))}</strong>
            <dl>
              {sides.map((side) => (
                <div data-side={side}>
                  <dt>{(side === 'mine' && props.author) || t(phrases[side])}</dt>
                  <dd>
                    {collision()[side] === undefined
                      ? t(phrases.hidden)
                      : valueInWords(store, props.labels, collision().field, collision()[side])}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        )}
      </Index>
    </div>
  );
}
