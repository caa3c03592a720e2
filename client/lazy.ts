import { createRequire } from 'node:module';

/** esbuild leaves this call alone, so the bundle is read only when it is first needed. */
const requireBundle = createRequire(__filename);

export const loadClientBundle = (): typeof import('./main') => requireBundle('./client.js');
