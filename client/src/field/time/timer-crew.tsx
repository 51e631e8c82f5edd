import type { User } from '@kladde/shared/company/people/records';
import { openSessions } from '@kladde/shared/field/agenda/agenda';
import type { Session, TimeKind } from '@kladde/shared/field/records';
import { holdsTimer } from '@kladde/shared/field/time/held-timers';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import { crewOf, membersByTeam, peopleIn } from '@kladde/shared/orders/planning/crew';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Users from 'lucide-solid/icons/users';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Avatar } from '../../ui/graphics/avatar';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { bookablePeople } from './bookable-people';
import { createTimerTaps } from './timer-taps';

const phrases = {
  crew: { de: 'Kolonne', en: 'Crew' },
  count: { de: 'Kolonne: {count}', en: 'Crew: {count}' },
  how: {
    de: 'Jede Person hat ihre eigene Zeit. Fahrt, Arbeit, Pause und Beenden gelten für alle, die dabei sind.',
    en: 'Each person has their own time. Travel, Work, Pause and Finish go for all who have joined.',
  },
  join: { de: 'Kommt dazu', en: 'Joins' },
  leave: { de: 'Hört auf', en: 'Leaves' },
  elsewhere: { de: 'Erfasst auf einem anderen Gerät', en: 'Recorded on another device' },
} satisfies Record<string, Phrase>;

interface CrewProps {
  order: WorkOrder;
  /** The kind of time that a person who joins starts with. */
  kind: TimeKind;
}

function Member(props: CrewProps & { person: User }): JSX.Element {
  const store = useStore();
  const [busy, setBusy] = createSignal(false);
  const taps = createTimerTaps(props.order.id);
  const running = createMemo(() =>
    openSessions(store.list('sessions', 'workOrderId', props.order.id)).filter(
      ({ userId }) => userId === props.person.id,
    ),
  );
  const held = (): Session[] => running().filter((session) => holdsTimer(store.me().id, session));
  const isElsewhere = (): boolean => running().length > 0 && held().length === 0;
  const action = (): string => t(held().length > 0 ? phrases.leave : phrases.join);

  function state(): string | undefined {
    const kind = held()[0]?.kind;
    if (kind) return t(timeKindLabels[kind]);
    return isElsewhere() ? t(phrases.elsewhere) : undefined;
  }

  async function toggle(): Promise<void> {
    setBusy(true);
    const { id } = props.person;
    await (held().length > 0 ? taps.stop(undefined, id) : taps.tap(props.kind, id));
    setBusy(false);
  }

  return (
    <ListRow
      leading={<Avatar name={props.person.name} decorative />}
      title={props.person.name}
      detail={state()}
      trailing={
        <Show when={!isElsewhere()}>
          <Button
            variant={held().length > 0 ? 'primary' : 'secondary'}
            aria-label={`${props.person.name}: ${action()}`}
            busy={busy()}
            onClick={toggle}
          >
            {action()}
          </Button>
        </Show>
      }
    >
      <taps.Question />
    </ListRow>
  );
}

/** The button that counts the people whose timers run on this tablet, and the list to add and remove them. */
export function TimerCrew(props: CrewProps & { count: number }): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal(false);
  const people = createMemo(() => {
    const planned = peopleIn(crewOf(props.order), membersByTeam(store.all('memberships')));
    const rank = ({ id, roleId }: User): number =>
      [id === store.me().id, planned.includes(id), roleId === null, true].indexOf(true);
    return bookablePeople(store, props.order.id).sort((a, b) => rank(a) - rank(b));
  });
  return (
    <>
      <Button
        icon={Users}
        aria-label={t(phrases.count, { count: String(props.count) })}
        onClick={() => setOpen(true)}
      >
        {props.count}
      </Button>
      <Dialog
        open={open()}
        onClose={() => setOpen(false)}
        title={t(phrases.crew)}
        description={t(phrases.how)}
      >
        <Card flush>
          <List>
            <For each={people()}>
              {(person) => <Member order={props.order} kind={props.kind} person={person} />}
            </For>
          </List>
        </Card>
      </Dialog>
    </>
  );
}
