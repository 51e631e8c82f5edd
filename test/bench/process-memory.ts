import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 50;

/** A process may end between two readings. */
function unlessEnded<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && 'code' in error && ['ENOENT', 'ESRCH'].includes(String(error.code)))
      return [];
    throw error;
  }
}

export function childrenOf(pid: number): number[] {
  return unlessEnded(() => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []).map(
    Number,
  );
}

/** Also those that a thread has started. */
function familyOf(pid: number): number[] {
  const children = unlessEnded(() => readdirSync(`/proc/${pid}/task`).map(Number)).flatMap(childrenOf);
  return [pid, ...children.flatMap(familyOf)];
}

/** A figure of the process's status, such as `VmHWM`. It is 0 once the process has ended. */
export function megabytesOf(pid: number, field: string): number {
  const [status = ''] = unlessEnded(() => [readFileSync(`/proc/${pid}/status`, 'utf8')]);
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) * 1024) / 1e6;
}

/** What a process and all that it has started hold now. The program's code, which they share, counts once. */
function residentMegabytes(pid: number): number {
  const family = familyOf(pid);
  const code = Math.max(...family.map((member) => megabytesOf(member, 'RssFile')));
  return family.reduce((sum, member) => sum + megabytesOf(member, 'RssAnon'), code);
}

export async function peakDuring(pid: number, work: () => Promise<unknown>): Promise<number> {
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(pid));
  }, SAMPLE_MS);
  await work().finally(() => clearInterval(timer));
  return Math.max(peak, residentMegabytes(pid));
}
