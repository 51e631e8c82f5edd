import { allRates, byRate, netOf, RATES, scaled, spread, total } from './cents';

// What a draft is worth. A line is { key, rate, cents }, with a name if an invoice has to show it by that.

const isLive = ({ state }) => state === 'open' || state === 'billed';
const instalmentsOf = (job) => job.milestones.flatMap(({ draft }) => draft ?? []);
export const liveInstalments = (job) => instalmentsOf(job).filter(isLive);
export const unbilled = (items) => items.filter(({ on }) => !on);

function edited(draft, line) {
  const { cents = line.cents, free = false } = draft.edits.get(line.key) ?? {};
  const isFree = free || draft.warranty;
  return { ...line, listed: cents, cents: isFree ? 0 : cents };
}

/** A milestone's share, spread over what the earlier ones have left of each rate, and never beyond a fixed price. */
function advanceOf(draft) {
  const { job, milestone } = draft;
  const live = liveInstalments(job);
  const place = live.indexOf(draft);
  const earlier = live.slice(0, place);
  const billedLater = live.slice(place + 1).filter(({ state }) => state === 'billed');
  function leftOf(lines, drafts) {
    const taken = drafts.flatMap((other) => priceOf(other).advance);
    const net = netOf(lines);
    const ofRate = (rate) => total(taken, (line) => (line.rate === rate ? line.listed : 0));
    return byRate((rate) => (net[rate] === 0 ? 0 : net[rate] - ofRate(rate)));
  }
  const planned = job.hourly ? [{ rate: 19, cents: job.hourly.cents * job.hourly.planned }] : [];
  const agreed = [...job.positions, ...planned];
  const own = agreed.filter(({ isChange }) => !isChange);
  const wanted = milestone.cents ?? scaled(allRates(netOf(own)), milestone.percent, 100);
  const most = job.hourly ? wanted : allRates(leftOf(agreed, [...earlier, ...billedLater]));
  const cents = Math.max(0, Math.min(wanted, most));
  const weights =
    [leftOf(own, earlier), leftOf(agreed, earlier)].find((left) => allRates(left) >= Math.max(cents, 1)) ??
    netOf(agreed);
  const parts = spread(cents, weights);
  const first = RATES.find((rate) => netOf(agreed)[rate] !== 0);
  const rates = cents === 0 ? [first] : RATES.filter((rate) => parts[rate] !== 0);
  return rates.map((rate) => edited(draft, { key: `advance ${rate}`, rate, cents: parts[rate] }));
}

function workOf(draft) {
  const { job } = draft;
  const minutes = job.hourly ? total(unbilled(job.hours), (entry) => entry.minutes) : 0;
  const hours =
    minutes > 0 ? [{ name: 'Hours', rate: 19, cents: scaled(job.hourly.cents, minutes, 60) }] : [];
  return [...unbilled(job.positions), ...hours].map((line) => edited(draft, line));
}

export const hasUnbilledWork = (job) =>
  unbilled(job.positions).length > 0 || (job.hourly !== null && unbilled(job.hours).length > 0);

/** The instalments whose edits change the price of the job. */
const countedIn = ({ kind, job }) =>
  kind === 'final'
    ? instalmentsOf(job)
        .filter((draft) => isLive(draft) || (draft.state === 'cancelled' && draft.fellWithFinal))
        .map(priceOf)
    : [];

/** The lines, the discount and the net amounts, as they were fixed or else as the job stands. */
export function priceOf(draft) {
  if (draft.state !== 'open') return draft.price;
  const advance = draft.kind === 'instalment' ? advanceOf(draft) : [];
  const added = draft.added.map((line) => edited(draft, line));
  const instalments = countedIn(draft);
  const carried = instalments.flatMap((price) => [
    ...price.added,
    ...price.advance.map(({ rate, cents, listed }) => ({ rate, cents: cents - listed })),
  ]);
  const work = draft.kind === 'instalment' ? [] : workOf(draft);
  const lines = [...advance, ...work, ...added, ...carried];
  if (draft.warranty) {
    const nothing = byRate(() => 0);
    return { advance, added, work, lines, hadDiscount: nothing, discount: nothing, net: nothing };
  }

  const earlier = (field) => byRate((rate) => total(instalments, (price) => price[field][rate]));
  const discountable = netOf(lines.filter(({ isCredit }) => !isCredit));
  const base = byRate((rate) => (draft.discount ? discountable[rate] - earlier('hadDiscount')[rate] : 0));
  const discount = byRate((rate) => scaled(base[rate], draft.discount ?? 0, 100));
  const net = byRate((rate) => netOf(lines)[rate] - earlier('discount')[rate] - discount[rate]);
  return { advance, added, work, lines, hadDiscount: base, discount, net };
}
