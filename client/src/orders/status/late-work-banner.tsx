import type { WorkOrder } from '@kladde/shared/orders/records';
import { checkLateWork } from '@kladde/shared/orders/status/late-work';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';

const phrases = {
  arrived: {
    de: 'Zu diesem Auftrag wurde Arbeit nachgereicht, zuletzt am {when}.',
    en: 'Work was handed in late for this order, most recently on {when}.',
  },
  look: { de: 'Ansehen', en: 'Have a look' },
  check: { de: 'Als geprüft markieren', en: 'Mark as checked' },
} satisfies Record<string, Phrase>;

export function LateWorkBanner(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const check = (until: string): unknown =>
    attempt(() => store.dispatch(checkLateWork, { workOrderId: props.order.id, until }));
  return (
    <Show when={store.may('orders.plan') && props.order.lateWorkAt}>
      {(at) => (
        <Banner
          tone="warning"
          actions={
            <>
              <LinkButton size="small" href={`/orders/${props.order.id}?tab=work`}>
                {t(phrases.look)}
              </LinkButton>
              <Button size="small" onClick={() => check(at())}>
                {t(phrases.check)}
              </Button>
            </>
          }
        >
          {t(phrases.arrived, { when: formatDateTime(at()) })}
        </Banner>
      )}
    </Show>
  );
}
