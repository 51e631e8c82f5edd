import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { FairQueue } from '../fair-queue';
import type { LayOut, Layout } from './layout';

const TIME_LIMIT_MS = 3 * 60_000;
const IDLE_MS = 2 * 60_000;
/** A tenant gets one of them at a time. */
const PROCESSES = 2;
/** Where processors are short, requests and the database get about three times a renderer's share. */
const NICENESS = 5;

type Answer = { readonly bytes: Buffer } | { readonly fault: string };

/** Laying out pages blocks for seconds, so it happens in processes of their own. The tenants take turns. */
export interface PdfRenderer {
  /** The signal takes it out of the queue while it waits. */
  render<Fn extends LayOut>(
    tenantId: string,
    layout: Layout<Fn>,
    content: Parameters<Fn>[0],
    signal?: AbortSignal,
  ): Promise<Buffer>;
  /** Ends the processes. The next document starts another. */
  close(): void;
}

interface RendererProcess {
  render(layout: Layout, content: unknown): Promise<Buffer>;
  close(): void;
}

async function answerOf(child: ChildProcess, timeLimitMs: number): Promise<Answer> {
  const waiting = new AbortController();
  const { signal } = waiting;
  const timer = setTimeout(() => waiting.abort(new Error(`A PDF took over ${timeLimitMs} ms.`)), timeLimitMs);
  try {
    return await Promise.race([
      once(child, 'message', { signal }).then(([answer]): Answer => answer),
      once(child, 'exit', { signal }).then(([code, reason]) => ({
        fault: `It ended with ${reason ?? code}.`,
      })),
    ]);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    waiting.abort();
  }
}

/** It starts with its first document, and ends when it has had none for a while. */
function createProcess(timeLimitMs: number): RendererProcess {
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;

  function close(): void {
    clearTimeout(idle);
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function render(layout: Layout, content: unknown): Promise<Buffer> {
    clearTimeout(idle);
    if (!child?.connected) {
      child = fork(new URL('./renderer-process.js', import.meta.url), {
        execArgv: [],
        // Otherwise React records a stack trace for each element.
        env: { ...process.env, NODE_ENV: 'production' },
        serialization: 'advanced',
      });
      if (child.pid) setPriority(child.pid, Math.max(NICENESS, getPriority()));
    }
    try {
      child.send({ layout, content });
      const answer = await answerOf(child, timeLimitMs);
      if ('fault' in answer) throw new Error(`The PDF renderer failed. ${answer.fault}`);
      idle = setTimeout(close, IDLE_MS);
      return answer.bytes;
    } catch (error) {
      close();
      throw error;
    }
  }

  return { render, close };
}

export function createPdfRenderer(timeLimitMs: number = TIME_LIMIT_MS): PdfRenderer {
  const turns = new FairQueue(PROCESSES);
  const [all, free]: [RendererProcess[], RendererProcess[]] = [[], []];

  async function render(layout: Layout, content: unknown): Promise<Buffer> {
    const taken = free.pop() ?? createProcess(timeLimitMs);
    if (!all.includes(taken)) all.push(taken);
    return taken.render(layout, content).finally(() => free.push(taken));
  }

  return {
    render: (tenantId, layout, content, signal) => turns.run(tenantId, () => render(layout, content), signal),
    close() {
      for (const { close } of all) close();
    },
  };
}
