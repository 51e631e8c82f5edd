import type { Visit } from '@kladde/shared/field/agenda/agenda';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { formatSpan } from '../../orders/format-span';
import { partiesOf } from '../../orders/order-parties';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { Card } from '../../ui/layout/card';
import { DocumentsOnDevice } from '../documents/documents-on-device';
import { SiteBriefing } from '../job/site-briefing';
import { RunningClock } from '../time/running-clock';
import { timeKindIcons } from '../time/time-kind-icons';
import { myTimerOn } from '../time/timer';
import { createTimerTaps } from '../time/timer-taps';
import './next-job.css';

const phrases = {
  next: { de: 'Als Nächstes', en: 'Next' },
  now: { de: 'Jetzt', en: 'Now' },
  travel: { de: 'Fahrt starten', en: 'Start travel' },
  work: { de: 'Arbeit starten', en: 'Start work' },
  open: { de: 'Zum Auftrag', en: 'Go to the order' },
} satisfies Record<string, Phrase>;

/** The card of the next job. Its owner creates it anew for each order. */
export function NextJob(props: { visit: Visit }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const { id } = props.visit.order;
  const href = `/field/orders/${id}`;
  const taps = createTimerTaps(id, () => navigate(href));
  const isRunning = (): boolean => myTimerOn(store, id) !== undefined;
  return (
    <Card>
      <Show when={myTimerOn(store, id)}>
        {(timer) => <RunningClock timer={timer()} onEndedEarlier={() => taps.enterEnd()} />}
      </Show>
      <a class="next-job-heading" href={href}>
        <div>
          <p class="next-job-when">
            {[t(isRunning() ? phrases.now : phrases.next), formatSpan(props.visit)]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <h2>{props.visit.order.title}</h2>
          <p class="muted">{partiesOf(store, props.visit.order).customer?.name}</p>
          <DocumentsOnDevice workOrderId={id} />
        </div>
        <ChevronRight />
      </a>
      <div class="next-job-actions">
        <Show
          when={!isRunning() && store.may('fieldwork.record')}
          fallback={
            <LinkButton href={href} size="large" variant="primary">
              {t(phrases.open)}
            </LinkButton>
          }
        >
          <Button size="large" icon={timeKindIcons.travel} onClick={() => taps.tap('travel')}>
            {t(phrases.travel)}
          </Button>
          <Button size="large" variant="primary" icon={timeKindIcons.work} onClick={() => taps.tap('work')}>
            {t(phrases.work)}
          </Button>
        </Show>
      </div>
      <SiteBriefing order={props.visit.order} />
      <taps.Question />
    </Card>
  );
}
