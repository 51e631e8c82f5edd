import type { Actor as AnyActor } from '@kladde/sync-protocol/operation';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { forbidden } from '@kladde/sync-protocol/refusal';
import type { Declared, NamesIn } from './tables';

export type Right = NamesIn<Declared<'rights'>>;
export type Module = NamesIn<Declared<'modules'>>;

/** The server's checks, the role editor, the token dialog and the OpenAPI document all follow from this. */
export interface RightDefinition {
  readonly label: Phrase;
  /** Whoever has the right has these too, and all that they include. */
  readonly includes?: readonly Right[];
  /** The rights of lower areas that include it. */
  readonly includedIn?: readonly Right[];
  /** What the right gives that neither its label nor another right says. */
  readonly note?: Phrase;
  /** The roles of a new business that have it, besides the administrator's. */
  readonly presets?: readonly ('office' | 'teamLead' | 'technician')[];
  /** A PIN unlocks it, as it does every right of the team lead's preset. */
  readonly fieldWork?: true;
  /** After a PIN it counts in the field view alone, and opens no route of the office. */
  readonly widensFieldView?: true;
}

/** A part of the product that a business can switch off. */
export interface ModuleDefinition {
  readonly label: Phrase;
  readonly description: Phrase;
}

// These four are filled when the areas are installed.
export const rightDefinitions = {} as Record<Right, RightDefinition>;
export const rights: Right[] = [];
export const moduleDefinitions = {} as Record<Module, ModuleDefinition>;
export const modules: Module[] = [];

/** Rights with the same first word are listed together. */
export function installRights(
  declared: typeof rightDefinitions,
  declaredModules: typeof moduleDefinitions,
): void {
  const codes = Object.keys(declared) as Right[];
  const groupOf = (right: Right): number =>
    codes.findIndex((first) => first.split('.')[0] === right.split('.')[0]);
  rights.push(...codes.toSorted((a, b) => groupOf(a) - groupOf(b)));
  for (const right of rights) {
    const more = rights.filter((other) => declared[other].includedIn?.includes(right));
    rightDefinitions[right] = {
      ...declared[right],
      includes: [...(declared[right].includes ?? []), ...more],
    };
  }
  modules.push(...(Object.keys(Object.assign(moduleDefinitions, declaredModules)) as Module[]));
}

/** An actor's `rights` already list all that they include. */
export interface Actor extends AnyActor<Right, Module> {
  /** The server had accepted this very operation before it was restored. `rights` are those of that time. */
  readonly wasAccepted?: true;
  /** It had accepted it as late. */
  readonly wasLate?: true;
}

/** These rights with all that they include, in the order of `rights`. */
export function withIncluded(granted: readonly Right[]): Right[] {
  const held = new Set(granted);
  // A stored role or token may name a right that only a later release knows.
  for (const right of held)
    for (const included of rightDefinitions[right]?.includes ?? []) held.add(included);
  return rights.filter((right) => held.has(right));
}

/** The other rights that come with this one. */
export function includedIn(right: Right): Right[] {
  return withIncluded(rightDefinitions[right].includes ?? []);
}

export function may(actor: Pick<Actor, 'rights'>, right: Right): boolean {
  return actor.rights.includes(right);
}

export function requireRight(actor: Actor, right: Right): void {
  if (!may(actor, right)) throw forbidden(right);
}
