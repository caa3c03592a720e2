import { serve } from './serve';

// One bundle runs under Node and as a web worker. `require` keeps the other host's imports from being loaded.
const host =
  'importScripts' in globalThis
    ? (require('./hosts/worker') as typeof import('./hosts/worker')).workerHost()
    : (require('./hosts/node') as typeof import('./hosts/node')).nodeHost();

serve(host);
