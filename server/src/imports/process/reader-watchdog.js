// A thread of its own, since a reader can keep the main one busy. It counts all memory, not only the heap's.
import { workerData } from 'node:worker_threads';

const CHECK_MS = 100;

setInterval(() => {
  const isOrphaned = process.ppid !== workerData.parent;
  if (isOrphaned || process.memoryUsage.rss() > workerData.maxBytes) process.kill(process.pid, 'SIGKILL');
}, CHECK_MS);
