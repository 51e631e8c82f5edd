import { hasUnbilledWork, priceOf, unbilled } from './ledger-prices';

// The ledger's orders and their drafts. A draft is open, billed, cancelled or withdrawn, and stays one object when it
// is opened again. Each position and time entry is `on` at most one draft.

export function newDraft(job, kind, fields = {}) {
  const terms = { discount: null, warranty: false, retention: null };
  const draft = { job, kind, state: 'open', ...terms, added: [], edits: new Map(), ...fields };
  job.drafts.push(draft);
  return draft;
}

const workOf = (job) => [...job.positions, ...job.hours];
const finalOf = (job) => job.drafts.find(({ kind, state }) => kind === 'final' && state !== 'withdrawn');
const openForWork = (job) => job.drafts.find(({ kind, state }) => kind !== 'instalment' && state === 'open');

/** Fixes a draft's price, and the work that it accounts for. */
export function close(draft, state, price = priceOf(draft)) {
  if (draft.kind !== 'instalment') for (const item of unbilled(workOf(draft.job))) item.on = draft;
  Object.assign(draft, { state, price });
}

function release(draft, state) {
  for (const item of workOf(draft.job)) if (item.on === draft) item.on = null;
  Object.assign(draft, { state, invoice: null, fellWithFinal: false });
}

export const withdraw = (draft) => release(draft, 'withdrawn');

/** One draft takes over another's work and lines. Its own edits and terms come first. */
function merge(into, from) {
  release(from, 'merged');
  into.job.drafts.splice(into.job.drafts.indexOf(from), 1);
  into.added.push(...from.added);
  into.edits = new Map([...from.edits, ...into.edits]);
  if (into.kind === from.kind)
    for (const term of ['discount', 'warranty', 'retention']) into[term] ||= from[term];
}

export function obstaclesToReopen({ job, kind, state }) {
  return [
    state === 'withdrawn' && 'opens again by itself',
    job.status === 'cancelled' && 'The order is cancelled',
    kind === 'instalment' && finalOf(job)?.state === 'billed' && 'billed with the final invoice',
    kind !== 'instalment' && job.status !== 'completed' && 'in progress again',
  ];
}

export function reopen(draft) {
  const open = draft.kind === 'instalment' ? undefined : openForWork(draft.job);
  if (open && draft.kind === 'supplementary') return merge(open, draft);
  release(draft, 'open');
  if (open) merge(draft, open);
}

function followCompletion(job) {
  const open = openForWork(job);
  if (open && job.status !== 'completed') withdraw(open);
  const final = finalOf(job);
  if (open || job.status !== 'completed' || (final && !hasUnbilledWork(job))) return;
  const [first, ...others] = job.drafts
    .filter(({ kind, state }) => kind !== 'instalment' && state === 'withdrawn')
    .sort((a, b) => a.kind.localeCompare(b.kind) || (a.id < b.id ? -1 : 1));
  if (first) first.state = 'open';
  else if (final) newDraft(job, 'supplementary', { discount: final.discount, warranty: final.warranty });
  else newDraft(job, 'final');
  for (const other of others) merge(first, other);
}

/** Opens and withdraws the drafts that the order's status, its milestones and its work call for. */
export function follow(job) {
  followCompletion(job);
  const takesInstalments = job.status === 'in_progress' && !finalOf(job);
  for (const milestone of job.milestones) {
    const { draft, isReached } = milestone;
    if (draft && (!isReached || (draft.state === 'open' && job.status === 'cancelled'))) withdraw(draft);
    if (!isReached || !takesInstalments) continue;
    milestone.draft ??= newDraft(job, 'instalment', { milestone });
    if (milestone.draft.state === 'withdrawn') milestone.draft.state = 'open';
  }
}
