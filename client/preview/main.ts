import { renderFence } from '../../core/draw';

// A bundle of its own, so that only a preview with a `fen` fence pays for the rules and the piece art.
export { renderFence };
