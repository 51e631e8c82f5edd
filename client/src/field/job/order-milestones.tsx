import { inOrder } from '@kladde/shared/base/ordering';
import { reachMilestone } from '@kladde/shared/orders/milestones/reach';
import type { Milestone } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import MilestoneIcon from 'lucide-solid/icons/milestone';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { ReachedBadge, reachedLine } from '../../orders/milestones/milestone-state';
import { orderWords } from '../../orders/phrases';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';

const phrases = {
  report: { de: 'Melden', en: 'Report' },
  reportThis: { de: 'Melden: {title}', en: 'Report: {title}' },
  confirm: { de: 'Als erreicht melden', en: 'Report as reached' },
  means: {
    de: 'Das Büro wird benachrichtigt. Nur das Büro kann die Meldung zurücknehmen.',
    en: 'The office is notified. Only the office can take this back.',
  },
} satisfies Record<string, Phrase>;

/** An order's milestones without amounts, since the customer may be looking at the screen. */
export function OrderMilestones(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const milestones = createMemo(() => inOrder(store.list('milestones', 'workOrderId', props.workOrderId)));
  const [asked, setAsked] = createSignal<Milestone>();
  return (
    <Show when={milestones().length > 0}>
      <Card flush icon={MilestoneIcon} title={t(orderWords.milestones)}>
        <List>
          <Index each={milestones()}>
            {(milestone) => (
              <ListRow
                title={milestone().title}
                detail={reachedLine(store, milestone())}
                trailing={
                  <Show
                    when={!milestone().reachedAt && store.may('fieldwork.record')}
                    fallback={<ReachedBadge milestone={milestone()} />}
                  >
                    <Button
                      aria-label={t(phrases.reportThis, { title: milestone().title })}
                      onClick={() => setAsked(milestone())}
                    >
                      {t(phrases.report)}
                    </Button>
                  </Show>
                }
              />
            )}
          </Index>
        </List>
      </Card>
      <Show when={asked()} keyed>
        {({ id, title }) => (
          <ConfirmDialog
            open
            title={title}
            description={t(phrases.means)}
            confirmLabel={t(phrases.confirm)}
            onConfirm={() => store.dispatch(reachMilestone, { id })}
            onClose={() => setAsked(undefined)}
          />
        )}
      </Show>
    </Show>
  );
}
