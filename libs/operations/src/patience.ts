import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@redress/contracts';

const PATIENCE_MS = 2 * SECOND;

/** A long log is read on behind an answer that says so. */
export const outlastsPatience = (reading: Promise<unknown>): Promise<boolean> =>
  Promise.race([reading.then(() => false), sleep(PATIENCE_MS, true, { ref: false })]);
