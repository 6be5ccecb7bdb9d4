import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { sum } from '@redress/contracts';

const MS_PER_TICK = 10;

/** The fields of /proc/PID/stat that follow the program's name. A process may end while it is listed. */
function statOf(pid: string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

/** The CPU time so far of a process and its children, living or ended. Only Linux says, and elsewhere it is NaN. */
export function cpuMsOf(pid?: number): number {
  if (pid === undefined || !existsSync('/proc/self/stat')) return NaN;
  const children = readdirSync('/proc').filter((name) => statOf(name)[1] === pid);
  return MS_PER_TICK * sum([String(pid), ...children].flatMap((each) => statOf(each).slice(11, 15)));
}

export function peakMegabytesOf(pid?: number): number {
  const file = `/proc/${pid ?? ''}/status`;
  return existsSync(file)
    ? (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))?.[1]) * 1024) / 1e6
    : NaN;
}
