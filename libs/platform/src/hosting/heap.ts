import { setFlagsFromString } from 'node:v8';

export function keepHeapSmall(): void {
  // Left alone, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // It also takes whatever outlives a commit for long-lived, and then makes its like in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
