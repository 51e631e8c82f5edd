import { domain } from '@kladde/shared/app/domain';
import { addNote } from '@kladde/shared/field/operations';
import type { DispatchOptions } from '@kladde/sync-protocol/device/dispatch';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { DISCARD } from '@kladde/sync-protocol/wire';
import { POISON } from './backend';
import { StorageFault } from './disk';
import { OVERSIZE } from './network';
import { Invention } from './payloads';
import type { Tablet } from './tablet';
import { asPagesImportIt, compareWithReplay, lookAt } from './taps';

/** Everything in the registry that can wait in an outbox. */
export const offlineOperations = [...domain.operations.values()]
  .filter(({ reach, type }) => !reach && type !== DISCARD)
  .map(({ type }) => asPagesImportIt(type));

/** How often the operations of the main path are tried. */
const weights = {
  'customer.create': 2,
  'site.create': 1,
  'workOrder.create': 4,
  'workOrder.update': 12,
  'workOrder.transition': 3,
  'workOrder.takeBack': 3,
  'note.add': 5,
  'photo.attach': 1.5,
  'session.start': 2,
  'session.switch': 2,
  'session.stop': 2,
  'team.create': 0.5,
  'team.setMember': 2,
};

const areaOf = ({ type }): string => type.split('.')[0];
export const areas = [...new Set(offlineOperations.map(areaOf))];

/** Each run dwells on a few areas, so that their records live long enough to be fought over. */
function weightOf(operation, { focus }): number {
  return weights[operation.type] ?? (focus.includes(areaOf(operation)) ? 2 : 0.15);
}

export const isCreation = ({ type }): boolean => /\.(create|add|attach|start)$/.test(type);

interface Tapped {
  /** The operation, if the page was told that it is saved. */
  readonly stored?: string;
  readonly refusal?: Refusal;
}

/** A tap on "Save". */
export async function save(tablet: Tablet, operation, payload, options: DispatchOptions): Promise<Tapped> {
  const { world, engine, disk } = tablet;
  const shownBefore = engine.view.overlay.layer.writes().length;
  const [changesIn, position] = [lookAt(engine), disk.position];
  // Whoever settles looks at a card, and not at the records.
  const sight = { seesRecords: !options.resolves };
  try {
    const clientOpId = await engine.dispatch(operation, payload, options);
    world.values.sawTap({ clientOpId, opType: operation.type, payload }, changesIn(engine), sight);
    tablet.saved.add(clientOpId);
    world.witness.sawSaved(tablet, clientOpId);
    await compareWithReplay(tablet, operation);
    world.count('operations');
    world.count(`operation ${operation.type}`);
    return disk.position > position ? { stored: clientOpId } : {};
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof StorageFault)) throw error;
    if (!options.resolves && engine.view.overlay.layer.writes().length !== shownBefore) {
      world.witness.breach('durable before shown', `${operation.type} is shown although it was not saved`);
    }
    const written = [...disk.entries.values()].find((entry) => entry.position > position);
    if (written) {
      world.witness.sawSaved(tablet, written.clientOpId);
      world.values.sawTap(written.envelope, changesIn(await tablet.restartedCopy()), sight);
    }
    await tablet.recover();
    return error instanceof Refusal ? { refusal: error } : {};
  }
}

/** Tries an operation with invented payloads. True if the tablet accepted one. */
export async function attempt(tablet: Tablet, operation, given = {}): Promise<boolean> {
  const { world } = tablet;
  for (const onExistingRecord of isCreation(operation) ? [false, false] : [true, false]) {
    const invention = new Invention(tablet, operation);
    const payload = { ...invention.payload(onExistingRecord), ...given };
    if (operation === addNote && world.dice.chance(0.04)) payload.text = world.dice.pick([POISON, OVERSIZE]);
    if (!(await save(tablet, operation, payload, { files: invention.files })).stored) continue;
    if (payload.text === POISON) world.count('operation that makes the server throw');
    if (payload.text === OVERSIZE) world.count('status 413');
    return true;
  }
  return false;
}

export function mayRun({ user }: Tablet, { right }): boolean {
  return right === 'authenticated' || user.rights.includes(right);
}

/** Does one piece of work that the tablet accepts. */
export async function work(tablet: Tablet): Promise<void> {
  const { world } = tablet;
  const allowed = offlineOperations.filter((operation) => mayRun(tablet, operation));
  const choices = allowed.map((operation) => [operation, weightOf(operation, world)]);
  for (let tries = 0; tries < 5; tries++) {
    if (await attempt(tablet, world.dice.weighted(choices))) return;
  }
}
