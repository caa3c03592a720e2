import { v8 } from './late-modules';

/** V8's defaults assume idle cores and memory to spare. These flags change only speed and memory, in every thread. */

/** While our threads keep the cores busy, the helper threads of the collector and the compiler only take time from them. */
export const FOR_BUSY_CORES = [
  '--no-parallel-scavenge',
  // Each thread compiles all hot code for itself. With less of it unrolled and inlined, that is done much sooner.
  '--no-turbo-loop-peeling',
  // The default is 920. A limit much lower than this slows the mate search.
  '--max-inlined-bytecode-size-cumulative=500',
];

export const tuneForBusyCores = (): void => FOR_BUSY_CORES.forEach((flag) => v8().setFlagsFromString(flag));

/** The heap could otherwise grow to four times what it holds before it is collected. */
export const keepHeapSmall = (): void => v8().setFlagsFromString('--heap-growing-percent=25');
