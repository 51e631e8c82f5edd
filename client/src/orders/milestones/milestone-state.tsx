import { reachMilestone, takeBackMilestone } from '@kladde/shared/orders/milestones/reach';
import type { Milestone } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Check from 'lucide-solid/icons/check';
import Undo2 from 'lucide-solid/icons/undo-2';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { type Store, useStore } from '../../store/store';
import { IconButton } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { attempt, toast } from '../../ui/feedback/toast';
import { orderWords } from '../phrases';

const phrases = {
  reached: { de: 'Erreicht', en: 'Reached' },
  reach: { de: 'Als erreicht markieren: {title}', en: 'Mark as reached: {title}' },
  takeBack: { de: 'Meldung zurücknehmen: {title}', en: 'Take back: {title}' },
  takenBack: { de: '„{title}“ ist wieder offen.', en: '“{title}” is open again.' },
} satisfies Record<string, Phrase>;

/** Who reported it, and when. Empty until it is reached. */
export function reachedLine(store: Store, milestone: Milestone | undefined): string {
  if (!milestone?.reachedAt) return '';
  const { reachedAt, reachedBy, late } = milestone;
  return [
    store.get('users', reachedBy ?? undefined)?.name,
    formatDateTime(reachedAt),
    late && t(orderWords.late),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ReachedBadge(props: { milestone: Milestone }): JSX.Element {
  return (
    <Show when={props.milestone.reachedAt}>
      <Badge tone="success" icon={Check}>
        {t(phrases.reached)}
      </Badge>
    </Show>
  );
}

/** For the office. It shows nothing for a milestone of a template or of an order that is not saved yet. */
export function MilestoneState(props: { id: string; editable: boolean }): JSX.Element {
  const store = useStore();

  async function toggle({ id, title, reachedAt }: Milestone): Promise<void> {
    await store.dispatch(reachedAt ? takeBackMilestone : reachMilestone, { id });
    if (reachedAt) toast(t(phrases.takenBack, { title }));
  }

  return (
    <Show when={store.get('milestones', props.id)}>
      {(milestone) => (
        <>
          <ReachedBadge milestone={milestone()} />
          <Show when={props.editable}>
            <IconButton
              icon={milestone().reachedAt ? Undo2 : Check}
              label={t(milestone().reachedAt ? phrases.takeBack : phrases.reach, {
                title: milestone().title,
              })}
              onClick={() => attempt(() => toggle(milestone()))}
            />
          </Show>
        </>
      )}
    </Show>
  );
}
