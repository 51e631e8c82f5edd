import { type Absence, absenceLabels } from '@kladde/shared/orders/planning/records';
import { touchesDay } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, Index, type JSX, Show } from 'solid-js';
import { formatDay } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Badge } from '../../../ui/feedback/badge';
import { Card } from '../../../ui/layout/card';
import { List, ListRow } from '../../../ui/lists/list';
import { absenceIcons } from '../absence-dialog';
import type { Visit } from '../bookings';
import { ClashBadges } from '../clash-badges';
import { usePlanner } from '../create-planner';
import { crewText, personName } from '../crew-words';
import { placeText } from '../place-text';
import { hoursText } from '../visit-card';

const free: Phrase = { de: 'Keine Termine', en: 'No appointments' };

/** The board as a list of days, for a screen that is too narrow for rows. */
export function BoardAgenda(props: { onAbsence: (absence: Absence) => void }): JSX.Element {
  const store = useStore();
  const { board, open } = usePlanner();
  const visitsOn = (day: string): Visit[] => board.visits().filter(({ slot }) => touchesDay(slot, day));
  return (
    <For each={board.days()}>
      {(day) => (
        <Card flush title={formatDay(day, 'short')} meta={visitsOn(day).length || t(free)}>
          <Show when={visitsOn(day).length + board.absencesOn(day).length > 0}>
            <List>
              <For each={board.absencesOn(day)}>
                {(absence) => (
                  <ListRow
                    title={personName(store, absence.userId)}
                    onClick={() => props.onAbsence(absence)}
                    trailing={
                      <Badge tone="warning" icon={absenceIcons[absence.kind]}>
                        {t(absenceLabels[absence.kind])}
                      </Badge>
                    }
                  />
                )}
              </For>
              <Index each={visitsOn(day)}>
                {(visit) => (
                  <ListRow
                    title={visit().order.title}
                    detail={placeText(store, visit().order)}
                    onClick={() => open(visit())}
                  >
                    <div class="small">
                      <strong>{hoursText(visit().slot, day)}</strong> · {crewText(store, visit().appointment)}
                    </div>
                    <ClashBadges clashes={board.clashes(visit().id)} />
                  </ListRow>
                )}
              </Index>
            </List>
          </Show>
        </Card>
      )}
    </For>
  );
}
