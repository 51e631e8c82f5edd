import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createEffect, createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import type { OpenCollision } from '../../../store/collisions';
import { useStore } from '../../../store/store';
import { Dialog } from '../../../ui/controls/dialog';
import { CancelOrSubmit } from '../../../ui/forms/form';
import { AmendmentForm } from './amendment-form';
import { collisionsIn } from './comparison';
import { type Assessed, createAssessment, dispatchChoice } from './on-device';

const title: Phrase = {
  de: 'Inzwischen geändert: Was soll gelten?',
  en: 'Changed meanwhile: which is right?',
};

/** Opens over the form whose edit has collided. Closing it leaves that form as it was. */
export default function CollisionDialog(props: { collision: OpenCollision }): JSX.Element {
  const store = useStore();
  const { sent, settled, declined } = props.collision;
  const assessed = createAssessment(() => sent);
  // The form starts anew only if what it compares has changed.
  const shown = createMemo(assessed, undefined, { equals: (a, b) => isSame(a?.fields, b?.fields) });
  const canChoose = ({ ways }: Assessed): boolean => ways.includes('keep') || ways.includes('partly');

  createEffect(() => {
    const change = shown();
    if (!change) return;
    // Whoever may not overrule the other is told of the collision, and not of a right.
    const reason = change.obstacle?.code === 'forbidden' ? undefined : change.obstacle;
    if (!canChoose(change) || change.fields.length === 0) declined(reason);
    else if (collisionsIn(change).length === 0)
      dispatchChoice(store, change, { how: 'keep' }, sent).then(settled, declined);
  });

  return (
    <Show when={shown()} keyed>
      {(change) => (
        <Dialog
          open={canChoose(change) && collisionsIn(change).length > 0}
          title={t(title)}
          description={change.name || undefined}
          onClose={() => declined()}
        >
          <AmendmentForm
            of={{
              ...change,
              typed: change.typed.filter((field) => collisionsIn(change).some((one) => one.field === field)),
            }}
            onSubmit={(choice) => dispatchChoice(store, assessed() ?? change, choice, sent).then(settled)}
          >
            <CancelOrSubmit onCancel={() => declined()} />
          </AmendmentForm>
        </Dialog>
      )}
    </Show>
  );
}
