import { type Right, rights, withIncluded } from '../../base/rights';

interface Grant {
  readonly preset: string | null;
  readonly rights: readonly Right[];
}

/** What was ticked for a role. The administrator's has every right, those of later releases too. */
export function grantedTo(role: Grant): readonly Right[] {
  return role.preset === 'administrator' ? rights : role.rights;
}

export function rightsOf(role: Grant): readonly Right[] {
  return withIncluded(grantedTo(role));
}

export function withOnCall(held: readonly Right[], onCall: boolean): readonly Right[] {
  return onCall ? withIncluded([...held, 'directory.read']) : held;
}
