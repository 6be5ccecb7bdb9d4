import { HOUR, MINUTE } from '@redress/contracts/browser';
import { useSyncExternalStore, type ReactNode } from 'react';
import { duration, moment } from '../words/quantities';

function everyMinute(tick: () => void): () => void {
  const timer = setInterval(tick, MINUTE);
  return () => clearInterval(timer);
}

const thisMinute = (): number => Math.floor(Date.now() / MINUTE) * MINUTE;
const useNow = (): number => useSyncExternalStore(everyMinute, thisMinute);

export function Ago({ at }: { at: string }): ReactNode {
  const since = useNow() - Date.parse(at);
  return (
    <time dateTime={at} title={moment(at)}>
      {since < MINUTE ? 'just now' : `${duration(since)} ago`}
    </time>
  );
}

export function Deadline({ at }: { at: string }): ReactNode {
  const left = Date.parse(at) - useNow();
  const span = duration(Math.max(Math.abs(left), MINUTE));
  const tone = left < 0 ? 'bad' : left < 4 * HOUR ? 'warn' : 'plain';
  return (
    <time className={`badge ${tone}`} dateTime={at} title={moment(at)}>
      {left < 0 ? `${span} overdue` : `Due in ${span}`}
    </time>
  );
}
