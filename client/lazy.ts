import { createRequire } from 'node:module';

/** esbuild leaves these calls alone, so each bundle is read only when it is first needed. */
const requireBundle = createRequire(__filename);

export const loadClientBundle = (): typeof import('./main') => requireBundle('./client.js');
export const loadPreviewBundle = (): typeof import('./preview/main') => requireBundle('./preview.js');
