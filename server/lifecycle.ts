import { ErrorCodes, Message, ResponseError, type Connection, type ConnectionOptions } from 'vscode-languageserver';

/** The protocol library would serve any request at any time, so one that is too early or late is renamed to this. */
const REFUSED = 'fen/refused';

interface Objection {
  code: number;
  message: string;
}

/** What the protocol prescribes for messages before `initialize` and after `shutdown`. */
export class Lifecycle {
  private stage: 'new' | 'running' | 'shut down' = 'new';

  readonly options: ConnectionOptions = {
    messageStrategy: {
      handleMessage: (message, next) => {
        if (Message.isNotification(message) && this.stage !== 'running' && message.method !== 'exit') return undefined;
        const refusal = Message.isRequest(message) ? this.refusalOf(message.method) : undefined;
        return next(refusal ? ({ ...message, method: REFUSED, params: refusal } as Message) : message);
      },
    },
  };

  listenOn(connection: Connection): void {
    connection.onRequest(REFUSED, ({ code, message }: Objection) => new ResponseError(code, message));
  }

  /** The reason to refuse a request at this stage, if any. An `initialize` or a `shutdown` also moves the stage on. */
  private refusalOf(method: string): Objection | undefined {
    if (this.stage === 'shut down')
      return { code: ErrorCodes.InvalidRequest, message: 'The server has been shut down.' };
    if (this.stage === 'new' && method !== 'initialize')
      return { code: ErrorCodes.ServerNotInitialized, message: 'The first request must be initialize.' };
    if (this.stage === 'running' && method === 'initialize')
      return { code: ErrorCodes.InvalidRequest, message: 'The server is already initialized.' };
    this.stage = method === 'shutdown' ? 'shut down' : 'running';
    return undefined;
  }
}
