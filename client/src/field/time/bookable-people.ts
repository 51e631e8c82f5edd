import type { User } from '@kladde/shared/company/people/records';
import { isInCrew } from '@kladde/shared/field/time/crew-time';
import { correctsTimeOf } from '@kladde/shared/field/timesheets/access';
import { crewOf, membersByTeam, peopleIn } from '@kladde/shared/orders/planning/crew';
import { activePeople } from '../../orders/planning/crew-words';
import type { Store } from '../../store/store';

/** Those whose time the user may book on an order. */
export function bookablePeople(store: Store, workOrderId: string): User[] {
  const [me, order, memberships] = [
    store.me(),
    store.get('workOrders', workOrderId),
    store.all('memberships'),
  ];
  const planned = order ? peopleIn(crewOf(order), membersByTeam(memberships)) : [];
  const rule = {
    leaderId: me.id,
    crewIds: [...planned, ...(order?.formerAssigneeIds ?? [])],
    takesGuests: !order?.unconfirmedPlace,
    memberships,
    roles: store.all('roles'),
  };
  return activePeople(store).filter(
    (person) =>
      person.id === me.id ||
      correctsTimeOf(me, person.id, memberships) ||
      (planned.includes(me.id) && isInCrew(person, rule)),
  );
}
