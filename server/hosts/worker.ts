import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { Host } from '../host';

/** Waits for the next turn of the event loop. It uses a message, because `setTimeout` would wait at least 4 ms. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = (): void => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

export function workerHost(): Host {
  const scope = self as unknown as Worker;
  return {
    connect: (options) => createConnection(new BrowserMessageReader(scope), new BrowserMessageWriter(scope), options),
    timers: {
      pause: () => nextTurn().then(nextTurn),
      every: (milliseconds, run) => void setInterval(run, milliseconds),
    },
    onFailure: (log) => self.addEventListener('unhandledrejection', ({ reason }) => log(reason)),
  };
}
