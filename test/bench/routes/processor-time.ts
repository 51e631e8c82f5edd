import { readFileSync } from 'node:fs';
import type { World } from '../../contract/world';

/** Of all threads, and so of the embedded database too. */
export function ownProcessorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Zero for a process that has ended, or that is not a PostgreSQL of this Linux machine. */
function backendProcessorMs(pid: number): number {
  try {
    if (!readFileSync(`/proc/${pid}/comm`, 'utf8').startsWith('postgres')) return 0;
    return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;
  } catch {
    return 0;
  }
}

export async function backendsOf({ services, query }: World): Promise<number[]> {
  if (!services.settings.databaseUrl) return [];
  const rows = await query('select pid from pg_stat_activity where datname = current_database()');
  return rows.map(({ pid }) => pid);
}

/** Gives the function that tells how long this process and these have worked since. */
export function startProcessorClock(backends: readonly number[]): () => number {
  const [before, own] = [backends.map(backendProcessorMs), ownProcessorMs()];
  return () =>
    backends.reduce(
      (sum, pid, index) => sum + Math.max(backendProcessorMs(pid) - (before[index] ?? 0), 0),
      ownProcessorMs() - own,
    );
}
