/** Lets the page answer input and draw. By a message, since a hidden tab gets a timer only once a second, or once a minute. */
export function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}
