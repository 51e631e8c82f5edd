import type { Domain } from '@kladde/sync-protocol/operation';
import type { Operation, Reaction } from './define-operation';
import type { DeclaredTable } from './define-table';
import type { Contribution } from './extension-point';
import { type Actor, installRights, type ModuleDefinition, type RightDefinition } from './rights';
import type { Declared, TableName, Tables } from './tables';

export type NotificationKind = Declared<'notifications'>[number];

/** What an area brings to both the device and the server. */
export interface Area {
  /** Each has a table of the same name, in snake case, in the database. */
  readonly tables: Partial<Tables>;
  readonly rights: Readonly<Record<string, RightDefinition>>;
  readonly modules?: Readonly<Record<string, ModuleDefinition>>;
  /** The kinds of notification that it sends. */
  readonly notifications?: readonly NotificationKind[];
  readonly operations: readonly Operation[];
  /** Operations that never run on a device, and so stay out of the app's start. */
  readonly loadServerOperations?: () => Promise<readonly Operation[]>;
  /** An area's reactions run after those of the areas before it. */
  readonly reactions?: readonly Reaction[];
  readonly contributions?: readonly Contribution[];
}

let installed: readonly Area[];
const operations = new Map<string, Operation>();

/** Every area's tables. It is set by `installAreas`, so do not read it while modules load. */
export let tables: Tables;
/** What the sync engine knows of the business. It is set by `installAreas`. */
export let domain: Domain<Tables, Actor>;

/** Filled by `installAreas`. */
export const notificationKinds: NotificationKind[] = [];

function addOperations(added: readonly Operation[]): void {
  for (const operation of added) operations.set(operation.type, operation);
}

/** For a name that may be no table's, such as one from a request. */
export function tableNamed(name: string): DeclaredTable | undefined {
  return Object.hasOwn(tables, name) ? tables[name as TableName] : undefined;
}

/** `firstReaction` is made once the tables are there, and runs before the areas' own. */
export function installAreas(areas: readonly Area[], firstReaction: () => Reaction): void {
  installed = areas;
  tables = Object.assign({}, ...areas.map((area) => area.tables));
  // The lowest area's rights are those of the administration, which lists show last.
  const inListOrder = [...areas.slice(1), ...areas.slice(0, 1)];
  installRights(
    Object.assign({}, ...inListOrder.map((area) => area.rights)),
    Object.assign({}, ...areas.map((area) => area.modules)),
  );
  notificationKinds.push(...areas.flatMap((area) => area.notifications ?? []));
  domain = {
    tables,
    operations,
    reactions: [firstReaction(), ...areas.flatMap((area) => area.reactions ?? [])],
  };
  for (const area of areas) {
    addOperations(area.operations);
    for (const contribution of area.contributions ?? []) contribution.install();
  }
}

/** Completes `domain.operations`: for the server, and for pages that name every kind of operation. */
export async function loadServerOperations(): Promise<void> {
  addOperations((await Promise.all(installed.map((area) => area.loadServerOperations?.() ?? []))).flat());
}
