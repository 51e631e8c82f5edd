import { type Actor, type Right, rightDefinitions, rights, withIncluded } from './rights';

/** What a new business gives a team lead, and what else is declared to be field work. */
export function fieldRights(): Right[] {
  const isFieldWork = (right: Right): boolean | undefined =>
    rightDefinitions[right].fieldWork ?? rightDefinitions[right].presets?.includes('teamLead');
  return withIncluded(rights.filter(isFieldWork));
}

export function isOfficeRight(right: Right | 'authenticated'): boolean {
  return right !== 'authenticated' && !fieldRights().includes(right);
}

/** The user as a PIN lets them act in the field view. Whoever sees every order can also work on each. */
export function inFieldView<User extends Pick<Actor, 'rights'>>(user: User): User {
  const kept = withIncluded([
    ...fieldRights(),
    ...rights.filter((right) => rightDefinitions[right].widensFieldView),
  ]);
  return { ...user, rights: user.rights.filter((right) => kept.includes(right)) };
}
