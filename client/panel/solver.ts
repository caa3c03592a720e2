import { CancellationTokenSource, type Disposable } from 'vscode';
import type { SolutionView } from '../../core/ide';
import type { ShownSolution } from '../../protocol/page';
import { OUTDATED, type BoardAnswer, type EditAnswer, type TextAddress } from '../../protocol/server';
import type { Server } from '../language/server';
import { READ_ONLY } from '../read-only';

interface SolveRequest {
  position: string;
  cancellation: CancellationTokenSource;
  result?: SolutionView;
}

const FAILED: SolutionView = { sentences: ['The search was interrupted.'], arrows: [] };

/** Identifies the position and not its text, so that typing elsewhere, as in a caption, keeps the solution. */
const identityOf = ({ address, view }: BoardAnswer): string => `${address.uri} ${view.variant} ${view.fen}`;

/** Runs the user's search for a mate without holding up other inputs, and ends it when another position is shown. */
export class Solver implements Disposable {
  private search: SolveRequest | undefined;

  constructor(
    private readonly server: Server,
    private readonly onResult: () => void,
  ) {}

  async start(answer: BoardAnswer): Promise<void> {
    this.dispose();
    const search: SolveRequest = { position: identityOf(answer), cancellation: new CancellationTokenSource() };
    this.search = search;
    search.result = await this.server
      .request('fen/solve', answer.address, search.cancellation.token)
      .catch(() => FAILED);
    if (this.search === search) this.onResult();
  }

  /** The solution to show. Call this for every position shown, since it also ends the search of any other position. */
  async shownWith(answer: BoardAnswer | undefined): Promise<ShownSolution | undefined> {
    if (!answer || identityOf(answer) !== this.search?.position) return this.dispose();
    const { result } = this.search;
    if (!result) return { sentences: ['Searching for a mate…'], arrows: [], isSearching: true };
    return { ...result, isWritable: answer.view.lock !== READ_ONLY && 'edits' in (await this.edits(answer.address)) };
  }

  async edits(address: TextAddress): Promise<EditAnswer> {
    const mate = this.search?.result?.mate;
    const outdated = { refusal: OUTDATED };
    return mate ? this.server.request('fen/writeSolution', { ...address, mate }).catch(() => outdated) : outdated;
  }

  /** Ends the search and forgets its result. Another may be started afterwards. */
  dispose(): undefined {
    this.search?.cancellation.cancel();
    this.search = undefined;
  }
}
