import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { withView } from '@kladde/server/company/api/resource';
import { logOf } from '@kladde/server/company/console/log';
import { readOperation, settleOperation } from '@kladde/server/company/console/settle';
import { readHistory } from '@kladde/server/company/sync/history';
import { assess } from '@kladde/shared/company/sync/settling/assess';
import { replacementFor } from '@kladde/shared/company/sync/settling/choice';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { tookEffect } from '@kladde/sync-protocol/wire';
import { attentionItemsIn } from '../../client/src/company/sync/attention/attention-items';
import { type Card, decide, noteGivenUp } from './choices';
import { save } from './people';
import type { Tablet } from './tablet';
import { asPagesImportIt } from './taps';
import type { World } from './world';

/** Syncs with no faults. True if the tablet then shows just what the server has, under today's rights. */
async function catchUp(tablet: Tablet): Promise<boolean> {
  const { world, disk } = tablet;
  tablet.engine.lanes.retryNow();
  await tablet.run('syncStep', 20);
  const { epoch, seq } = await world.services.database.forTenant(world.tenantId, readHistory);
  const isCurrent = disk.checkpoint?.epoch === epoch && disk.checkpoint.seq === seq && !disk.meta.recovery;
  return isCurrent && !tablet.offline && !tablet.signedOut && tablet.engine.backlog().waiting.length === 0;
}

/** Most people leave a replay alone while devices are still returning. */
function isLeftAlone({ dice, hasRested }: World, isWaitingReplay: boolean): boolean {
  return isWaitingReplay && !hasRested && dice.chance(0.9);
}

async function settleCard(tablet: Tablet, isCurrent: boolean): Promise<void> {
  const { world, engine, user, deviceId } = tablet;
  const { dice, witness } = world;
  const entry = dice.pick(attentionItemsIn(engine.backlog()))?.entry;
  if (!entry || isLeftAlone(world, entry.state === 'pending' && entry.envelope.original !== undefined))
    return;
  const { clientOpId, envelope: sent } = entry;
  const now = new Date(world.now + tablet.clockError).toISOString();
  const who = { actor: user, deviceId, locale: user.locale };
  const setting = { ...who, rows: engine.view.overlay.layer, now, newId: dice.id(), former: entry.record };
  const shown = await assess(sent, setting);
  const card: Card = {
    ...shown,
    clientOpId,
    sent,
    ways: entry.state === 'refused' ? shown.ways : ['discard'],
  };
  const { way, choice, mustWork } = decide(
    world,
    card,
    engine.view.all('workOrders').map(({ id }) => id),
  );
  const { opType, payload } = replacementFor(sent, choice, shown, dice.id());
  const options = { resolves: clientOpId, seenVersion: shown.row?.version, unchecked: way === 'note' };
  const failed = (why: string): void =>
    witness.breach('every choice works', `"${way}" for ${sent.opType} ${clientOpId} on a tablet: ${why}`);

  witness.log?.(`${user.name} settles ${clientOpId} by ${JSON.stringify(choice)}`);
  const { stored, refusal } = await save(tablet, asPagesImportIt(opType), payload, options);
  if (refusal && mustWork) failed(refusal.message);
  if (refusal) return;
  noteGivenUp(world, card, choice);
  world.count(`settled on a tablet by ${way}`);
  if (!isCurrent || !stored) return;
  await catchUp(tablet);
  const { answer } = tablet.disk.entries.get(stored);
  if (answer && !tookEffect(answer.status)) failed(`${answer.status}, ${answer.error.message}`);
  world.count('choices sent with nothing in between');
}

/** Settles one item under "Needs attention". Half of the time, nothing happens between the look and the server's answer. */
export async function settleOnTablet(tablet: Tablet): Promise<void> {
  const { world } = tablet;
  if (attentionItemsIn(tablet.engine.backlog()).length === 0) return;
  if (world.dice.chance(0.5)) return settleCard(tablet, false);
  const { calm } = world;
  world.calm = true;
  await settleCard(tablet, await catchUp(tablet));
  world.calm = calm;
}

/** The server makes up the ids of what the console sends, and a run has to be the same every time. */
async function withIdsOf({ dice }: World, work: () => Promise<void>): Promise<void> {
  const { randomUUID } = crypto;
  const use = (make): void => {
    crypto.randomUUID = make;
    syncBuiltinESMExports();
  };
  use(dice.id);
  await work().finally(() => use(randomUUID));
}

/** The administrator settles one open operation. Now and then, others go on working while the dialog is open. */
export async function settleInConsole(world: World): Promise<void> {
  const { dice, services, witness, tablets } = world;
  const call = { services, caller: tablets[0].user };
  const found = await withView(call, async (view) => {
    const { log } = await logOf(view.trx, { open: 'true' });
    const row = dice.pick(await log.orderBy('id').execute());
    if (!row || isLeftAlone(world, row.seq === null && witness.restores > 0)) return undefined;
    const orders = await view.trx.selectFrom('workOrders').select('id').execute();
    return { detail: await readOperation(view, row.id), orderIds: orders.map(({ id }) => id) };
  });
  if (!found) return;
  const { id, current, opType, payload, occurredAt } = found.detail;
  const card: Card = {
    ...found.detail,
    clientOpId: id,
    row: current ?? undefined,
    sent: { opType, payload, occurredAt },
  };
  const { way, choice, mustWork } = decide(world, card, found.orderIds);
  const isInterrupted = dice.chance(0.2);
  if (isInterrupted) await world.meanwhile(dice.pick(tablets));

  witness.log?.(`The console settles ${id} by ${JSON.stringify(choice)}`);
  const isOnRecord = choice.how === 'keep' || choice.how === 'edit';
  const decision = isOnRecord ? { ...choice, seenVersion: current?.version ?? null } : choice;
  try {
    await withIdsOf(world, () => settleOperation(services, call.caller, id, decision));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (mustWork && !isInterrupted)
      witness.breach('every choice works', `"${way}" for ${opType} ${id} in the console: ${error.message}`);
    return;
  }
  noteGivenUp(world, card, choice);
  if (choice.how === 'edit') world.values.sawTypedInConsole(choice.values);
  world.count(`settled in the console by ${way}`);
}
