import type { Team, User } from '@kladde/shared/company/people/records';
import type { Clash } from '@kladde/shared/orders/planning/clashes';
import type { Crew } from '@kladde/shared/orders/planning/crew';
import { absenceLabels } from '@kladde/shared/orders/planning/records';
import { locale, t } from '../../base/language/locale';
import { choicesOf } from '../../store/choices';
import type { Store } from '../../store/store';
import type { Option } from '../../ui/fields/option';
import { planningWords } from './phrases';

function byName<Named extends { name: string }>(rows: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(locale());
  return rows.toSorted((a, b) => compare(a.name, b.name));
}

export function activePeople(store: Store): User[] {
  return byName(choicesOf(store, 'users'));
}

export function activeTeams(store: Store): Team[] {
  return byName(choicesOf(store, 'teams'));
}

export function personName(store: Store, userId: string): string {
  return store.get('users', userId)?.name ?? '';
}

export function peopleOptions(store: Store, alsoIds: readonly string[] = []): Option[] {
  const people = choicesOf(store, 'users', alsoIds);
  return byName(people).map(({ id, name }) => ({ value: id, label: name }));
}

export function crewText(store: Store, { userIds, teamId }: Crew): string {
  const team = store.get('teams', teamId);
  const names = userIds.map((id) => personName(store, id)).sort();
  if (team) names.unshift(t(planningWords.team, { name: team.name }));
  return names.join(', ') || t(planningWords.nobody);
}

export function clashWord({ kind }: Clash): string {
  return t(kind === 'doubleBooked' ? planningWords.doubleBooked : absenceLabels[kind]);
}

/** `Double-booked: Jonas Weidner` */
export function clashText(store: Store, clash: Clash): string {
  return `${clashWord(clash)}: ${personName(store, clash.userId)}`;
}
