import { Day } from '@kladde/shared/base/values';
import type { Absence } from '@kladde/shared/orders/planning/records';
import { weekNumber } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useSearchParams } from '@solidjs/router';
import CalendarOff from 'lucide-solid/icons/calendar-off';
import TriangleAlert from 'lucide-solid/icons/triangle-exclamation-point';
import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { formatDay } from '../../base/language/format';
import { type Plural, plural, t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { toast } from '../../ui/feedback/toast';
import { isPhone } from '../../ui/layout/media';
import { Page } from '../../ui/layout/page';
import { AbsenceDialog } from './absence-dialog';
import { AppointmentDialog } from './appointment-dialog';
import { BoardAgenda } from './board/board-agenda';
import { BoardFooter } from './board/board-footer';
import { BoardGrid } from './board/board-grid';
import { focusCard } from './board/board-keys';
import { BoardToolbar, type Choose } from './board/board-toolbar';
import { createBoard } from './board/create-board';
import { UnplannedOrders } from './board/unplanned-orders';
import { createPlanner, PlannerContext } from './create-planner';
import type { Move } from './moves';
import { planningWords } from './phrases';
import './planning-page.css';

const phrases = {
  title: { de: 'Plantafel', en: 'Planning board' },
  week: { de: 'KW {number}', en: 'Week {number}' },
} satisfies Record<string, Phrase>;

const clashing: Plural = {
  one: { de: '1 Termin mit Konflikt', en: '1 appointment clashes' },
  other: { de: '{count} Termine mit Konflikt', en: '{count} appointments clash' },
};

export default function PlanningPage(): JSX.Element {
  const store = useStore();
  const [params, setParams] = useSearchParams();
  const choose: Choose = (choice) => setParams(choice);
  const board = createBoard(store, {
    date: createMemo(() => (v.is(Day, params.date) ? params.date : today())),
    view: createMemo(() => (params.view === 'week' ? 'week' : 'day')),
    grouping: createMemo(() => (params.by === 'team' ? 'team' : 'person')),
  });
  const planner = createPlanner(store, board);
  const [absence, setAbsence] = createSignal<Absence | 'new'>();
  const clashCount = createMemo(() => board.visits().filter(({ id }) => board.clashes(id).length > 0).length);

  function daysText(): string {
    if (board.view() === 'day') return formatDay(board.date(), 'long');
    return [0, -1].map((index) => formatDay(board.days().at(index) ?? board.date())).join(' – ');
  }

  function afterDialog(move: Move): void {
    if (isPhone()) {
      toast(move.message, { undo: move.undo });
      return;
    }
    planner.record(move);
    // After the dialog has tried to give the focus back to an opener that may be gone.
    setTimeout(() => focusCard(move.appointmentId));
  }

  return (
    <PlannerContext.Provider value={planner}>
      <Page
        width="full"
        title={t(phrases.title)}
        meta={
          <>
            <span>
              {daysText()} · {t(phrases.week, { number: weekNumber(board.date()) })}
            </span>
            <Show when={clashCount() > 0}>
              <Badge tone="danger" icon={TriangleAlert}>
                {plural(clashing, clashCount())}
              </Badge>
            </Show>
          </>
        }
        actions={
          <Button icon={CalendarOff} onClick={() => setAbsence('new')}>
            {t(planningWords.addAbsence)}
          </Button>
        }
      >
        <BoardToolbar onChoose={choose} />
        <div class="planning" data-dragging={planner.drag.current() ? '' : undefined}>
          <Show when={isPhone()}>
            <BoardAgenda onAbsence={setAbsence} />
          </Show>
          <UnplannedOrders />
          <Show when={!isPhone()}>
            <BoardGrid onDay={(date) => choose({ date, view: 'day' })} onAbsence={setAbsence} />
            <BoardFooter />
          </Show>
          <Show when={planner.drag.current()}>
            {(dragged) => (
              <div class="drag-label" style={{ translate: `${dragged().point.x}px ${dragged().point.y}px` }}>
                {dragged().item.order.title}
              </div>
            )}
          </Show>
        </div>
        <AppointmentDialog
          linksToOrder
          planned={planner.planned()}
          onClose={() => planner.open(undefined)}
          onMove={afterDialog}
        />
        <AbsenceDialog absence={absence()} day={board.date()} onClose={() => setAbsence(undefined)} />
      </Page>
    </PlannerContext.Provider>
  );
}
