/**
 * Gives the function that queues an item under a key. One call of `serve` is under way for each key. It takes
 * as many items off the front of the queue as it likes, at least one, and answers them itself: it never throws.
 */
export function takingTurns<Item>(
  serve: (key: string, queue: Item[]) => Promise<void>,
): (key: string, item: Item) => void {
  const queues = new Map<string, Item[]>();

  async function serveAll(key: string, queue: Item[]): Promise<void> {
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
