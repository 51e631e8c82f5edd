import { type Absence, absenceLabels } from '@kladde/shared/orders/planning/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { formatNearDay } from '../../base/language/near-day';
import { today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Switch } from '../../ui/fields/choices';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { AbsenceDialog, absenceIcons } from './absence-dialog';
import { personName } from './crew-words';
import { planningWords } from './phrases';

const phrases = {
  title: { de: 'Abwesenheiten', en: 'Absences' },
  past: { de: 'Vergangene', en: 'Past' },
  none: { de: 'Keine Abwesenheiten', en: 'No absences' },
  why: {
    de: 'Tragen Sie Urlaub, Krankheit und Schulungen ein, damit die Plantafel davor warnt.',
    en: 'Add holidays, sickness and training, so that the planning board warns of them.',
  },
} satisfies Record<string, Phrase>;

function detailOf({ firstDay, lastDay, note }: Absence): string {
  const days = [...new Set([firstDay, lastDay])].map(formatNearDay).join(' – ');
  return note ? `${days} · ${note}` : days;
}

export function AbsenceList(): JSX.Element {
  const store = useStore();
  const [opened, setOpened] = createSignal<Absence | 'new'>();
  const [past, setPast] = createAddressState('past');
  const absences = createMemo(() => {
    const day = today();
    const sorted = store.all('absences').toSorted((a, b) => a.firstDay.localeCompare(b.firstDay));
    return past()
      ? sorted.filter(({ lastDay }) => lastDay < day).reverse()
      : sorted.filter(({ lastDay }) => lastDay >= day);
  });

  return (
    <Card
      flush
      title={t(phrases.title)}
      actions={
        <Cluster gap={3}>
          <Switch label={t(phrases.past)} value={past() !== ''} onChange={(on) => setPast(on ? '1' : '')} />
          <Button size="small" icon={Plus} onClick={() => setOpened('new')}>
            {t(planningWords.addAbsence)}
          </Button>
        </Cluster>
      }
    >
      <Show
        when={absences().length > 0}
        fallback={
          <EmptyState compact title={t(phrases.none)}>
            {t(phrases.why)}
          </EmptyState>
        }
      >
        <List>
          <Index each={absences()}>
            {(absence) => (
              <ListRow
                title={personName(store, absence().userId)}
                detail={detailOf(absence())}
                onClick={() => setOpened(absence())}
                trailing={
                  <Badge tone="warning" icon={absenceIcons[absence().kind]}>
                    {t(absenceLabels[absence().kind])}
                  </Badge>
                }
              />
            )}
          </Index>
        </List>
      </Show>
      <AbsenceDialog absence={opened()} day={today()} onClose={() => setOpened(undefined)} />
    </Card>
  );
}
