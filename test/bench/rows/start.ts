import { agenda, firstSync, openedOrder, orderList, requireWholeList } from '../app';
import { type Figure, faster, figure, type Line, repeat, under, within } from '../figures';
import type { Installation } from '../installation';
import { type PeerName, type Peers, peerList } from '../peers';
import { coldStart, seenAt, withDevice } from '../probe';
import { requireConverged } from '../same-data';
import type { Stage } from '../stage';

const SLOWDOWN = 4;

type Times = Record<'usable' | 'stored' | 'cold', number>;

function ofKladde(business: Installation): Promise<Times & Record<'opened' | 'slowed', number>> {
  return withDevice(business, 'desktop', async (device) => {
    const start = await firstSync(device, business.office, '/orders', { usable: orderList });
    const usable = (await seenAt(device.page, 'usable')) - start;
    const stored = (await seenAt(device.page, 'saved')) - start;
    const { cold } = await coldStart(device, '/orders', { cold: orderList });
    await requireWholeList(device.page, business);
    const tap = { list: { ...orderList, taps: true }, opened: openedOrder };
    const { opened } = await coldStart(device, '/orders', tap);
    const { opened: slowed } = await coldStart(device, '/orders', tap, SLOWDOWN);
    await requireConverged(device.page, business.office);
    return { usable, stored, cold, opened, slowed };
  });
}

function ofPeer(peers: Peers, name: PeerName): Promise<Times> {
  return peers.withPeer(name, async (device) => {
    const { start, stored } = await device.page.evaluate(async () => {
      const before = performance.now();
      await contender.firstSync();
      return { start: performance.timeOrigin + before, stored: performance.now() - before };
    });
    const usable = (await seenAt(device.page, 'usable')) - start;
    const { cold } = await coldStart(device, `/${name}.html#orders`, { cold: peerList });
    await peers.requireComplete(name, device);
    return { usable, stored, cold };
  });
}

/** A cold start needs a first sync before it, so one browser gives both. */
export async function measureStart(stage: Stage): Promise<Line[]> {
  const [business, peers] = [await stage.business(), await stage.peers()];
  const runs = await repeat(stage.runs, async () => {
    const own = await ofKladde(business);
    const others = new Map<PeerName, Times>();
    for (const name of peers.names) others.set(name, await ofPeer(peers, name));
    return { own, others };
  });
  const ours = (time: keyof (typeof runs)[number]['own']): Figure => figure(runs.map(({ own }) => own[time]));

  /** `factor` says how many times faster than Replicache we aim to be. */
  function compare(work: string, time: keyof Times, factor: number, isNearFloor: boolean): Line {
    const kladde = ours(time);
    const others: Partial<Record<PeerName, Figure>> = Object.fromEntries(
      peers.names.map((name) => [name, figure(runs.flatMap((run) => run.others.get(name)?.[time] ?? []))]),
    );
    const { replicache, floor } = others;
    const targets = [
      ...(replicache ? [faster(kladde, factor, 'Replicache', replicache)] : []),
      ...(floor && isNearFloor ? [within(kladde, 1.5, 'the floor', floor)] : []),
    ];
    return { work, kladde, ...others, targets };
  }
  return [
    compare('First sync, until the order list is usable', 'usable', 2, false),
    compare('First sync, until all is stored', 'stored', 3, true),
    compare('Cold start offline, until the order list shows', 'cold', 1, true),
    {
      work: 'Cold start offline, until a tap on an order has opened it',
      kladde: ours('opened'),
      targets: [],
    },
    { work: 'The same, CPU slowed 4×', kladde: ours('slowed'), targets: [] },
  ];
}

export async function measureFieldStart(stage: Stage): Promise<Line[]> {
  const business = await stage.business();
  const runs = await withDevice(business, 'tablet', async (device) => {
    await firstSync(device, business.technician, '/field');
    const sights = { day: { ...agenda, taps: true }, opened: openedOrder };
    const times = await repeat(stage.runs, () => coldStart(device, '/field', sights, SLOWDOWN));
    await requireConverged(device.page, business.technician);
    return times;
  });
  const [day, opened] = [figure(runs.map((run) => run.day)), figure(runs.map((run) => run.opened))];
  return [
    {
      work: "Cold start offline, a technician's day, CPU slowed 4×",
      kladde: day,
      targets: [under(day, 1000)],
    },
    { work: 'The same, until a tap on the next job has opened it', kladde: opened, targets: [] },
  ];
}
