import type { CancellationToken, Connection } from 'vscode-languageserver';
import type { AnswerTo, Method, ParamsOf } from '../protocol/server';

type Handler<M extends Method> = (params: ParamsOf<M>, token: CancellationToken) => Promise<AnswerTo<M>>;

export function onRequest<M extends Method>(connection: Connection, method: M, handler: Handler<M>): void {
  connection.onRequest(method, handler);
}
