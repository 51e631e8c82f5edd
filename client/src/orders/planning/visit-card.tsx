import type { Clash } from '@kladde/shared/orders/planning/clashes';
import { clockText, type Slot } from '@kladde/shared/orders/planning/slots';
import type { OrderStatus } from '@kladde/shared/orders/records';
import { hasEnded, statusLabels } from '@kladde/shared/orders/status/status';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CircleCheck from 'lucide-solid/icons/circle-check';
import CirclePause from 'lucide-solid/icons/circle-pause';
import CirclePlay from 'lucide-solid/icons/circle-play';
import Users from 'lucide-solid/icons/users';
import { createMemo, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import type { Tone } from '../../ui/feedback/badge';
import type { Icon } from '../../ui/graphics/icon';
import { pressOnCard } from './board/board-keys';
import type { Grip } from './board/drops';
import type { Visit } from './bookings';
import { clashLook } from './clash-badges';
import { usePlanner } from './create-planner';
import { clashText, clashWord, crewText } from './crew-words';
import { timesText } from './moves';
import { planningWords } from './phrases';
import { placeText } from './place-text';
import './visit-card.css';

const openEnded: Phrase = { de: 'ab {time}', en: 'from {time}' };

const statusLooks: Partial<Record<OrderStatus, { tone: Tone; icon: Icon }>> = {
  in_progress: { tone: 'accent', icon: CirclePlay },
  on_hold: { tone: 'neutral', icon: CirclePause },
  completed: { tone: 'success', icon: CircleCheck },
  closed: { tone: 'success', icon: CircleCheck },
};

/** The hours of a slot on one of its days, with dots where it goes on. */
export function hoursText({ kind, start, end }: Slot, day: string): string {
  if (kind === 'anytime') return t(planningWords.anytime);
  if (kind === 'open') return t(openEnded, { time: clockText(start.minute) });
  return [start, end].map((time) => (time.day === day ? clockText(time.minute) : '…')).join('–');
}

export function VisitCard(props: {
  visit: Visit;
  rowId: string;
  day: string;
  style?: JSX.CSSProperties;
}): JSX.Element {
  const store = useStore();
  const planner = usePlanner();
  const { board } = planner;

  // A person's row shows only that person's clashes.
  const clashes = createMemo(
    () =>
      board.clashes(props.visit.id).filter(({ userId }) => board.row(props.rowId)?.people.includes(userId)),
    [],
    { equals: isSame },
  );
  const worst = (): Clash | undefined =>
    clashes().find(({ kind }) => kind === 'doubleBooked') ?? clashes()[0];
  const look = createMemo(() => {
    const clash = worst();
    return clash ? clashLook(clash) : statusLooks[props.visit.order.status];
  });
  const isMovable = (): boolean => !hasEnded(props.visit.order);
  const hasGrips = (): boolean =>
    isMovable() && board.view() === 'day' && props.visit.slot.kind !== 'anytime';
  const summary = createMemo(() => {
    const { order, appointment } = props.visit;
    const facts = [
      order.title,
      placeText(store, order),
      timesText(appointment),
      crewText(store, appointment),
    ];
    const warnings = clashes().map((clash) => clashText(store, clash));
    return [...facts, t(statusLabels[order.status]), appointment.note, ...warnings].filter(Boolean);
  });

  function pickUp(event: PointerEvent): void {
    const grip = (event.target as HTMLElement).dataset.grip as Grip | undefined;
    if (isMovable()) planner.pickUp(event, props.visit.order, props.visit, grip);
  }

  return (
    <button
      type="button"
      class="visit"
      style={props.style}
      data-appointment={props.visit.id}
      data-tone={look()?.tone ?? 'accent'}
      data-kind={props.visit.slot.kind}
      data-movable={isMovable() || undefined}
      data-held={planner.isHeld(props.visit.id) || undefined}
      title={summary().join('\n')}
      aria-describedby="board-keys"
      onPointerDown={pickUp}
      onClick={() => planner.open(props.visit)}
      onKeyDown={(event) => pressOnCard(store, planner, event, props.visit.id, props.rowId)}
    >
      <span class="visit-hours">
        <Dynamic component={look()?.icon} />
        <span>{hoursText(props.visit.slot, props.day)}</span>
        <Show when={props.visit.people.length > 1}>
          <Users />
        </Show>
      </span>
      <span class="visit-title">{props.visit.order.title}</span>
      <Show when={worst()} fallback={<span class="visit-place">{placeText(store, props.visit.order)}</span>}>
        {(clash) => <span class="visit-clash">{clashWord(clash())}</span>}
      </Show>
      <span class="visually-hidden">{summary().slice(2).join(', ')}</span>
      <Show when={hasGrips() && props.visit.slot.start.day === props.day}>
        <span data-grip="start" />
      </Show>
      <Show when={hasGrips() && props.visit.slot.end.day === props.day}>
        <span data-grip="end" />
      </Show>
    </button>
  );
}
