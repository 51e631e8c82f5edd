/**
 * Gives the function that queues an item under a key. One call of `serve` is under way for each key. It takes
 * as many items off the front of the queue as it likes, at least one, and answers them itself: it never throws.
 */
export function createKeyedQueue<Key, Item>(
  serve: (key: Key, queue: Item[]) => Promise<void>,
): (key: Key, item: Item) => void {
  const queues = new Map<Key, Item[]>();

  async function serveAll(key: Key, queue: Item[]): Promise<void> {
    queues.set(key, queue);
    while (queue.length > 0) await serve(key, queue);
    queues.delete(key);
  }

  return (key, item) => {
    const queue = queues.get(key);
    if (queue) queue.push(item);
    else void serveAll(key, [item]);
  };
}

interface Waiting<Question, Answer> {
  readonly question: Question;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Queries that arrive while a statement is under way share the next one. So they take one connection however
 * busy the server is, and no answer is older than its question. `ask` gives the function that answers each in turn.
 */
export function batchQueries<Source, Question, Answer>(
  ask: (source: Source, questions: readonly Question[]) => Promise<(question: Question) => Answer>,
): (source: Source, question: Question) => Promise<Answer> {
  const enqueue = createKeyedQueue<Source, Waiting<Question, Answer>>(async (source, queue) => {
    const waiting = queue.splice(0);
    try {
      const answerFor = await ask(
        source,
        waiting.map(({ question }) => question),
      );
      for (const { question, resolve } of waiting) resolve(answerFor(question));
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  });
  return (source, question) =>
    new Promise((resolve, reject) => enqueue(source, { question, resolve, reject }));
}
