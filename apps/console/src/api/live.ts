import { requestFor } from '@redress/sdk';
import { EventSource } from 'eventsource';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { refresh } from './cache';
import { withClient } from './client';

export type Connection = 'connecting' | 'live' | 'lost';

const EVENTS = requestFor('GET /v1/operations/events', {});
const PAUSE_MS = 700;
let roundsOwed = 0;
let isRefreshing = false;

/** A burst of events costs one round of reads. A second follows, for a read that was already under way. */
async function catchUp(): Promise<void> {
  roundsOwed = 2;
  if (isRefreshing) return;
  isRefreshing = true;
  while (roundsOwed > 0) {
    roundsOwed -= 1;
    await refresh();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isRefreshing = false;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Keeps what is on screen current. A hidden tab lets go, because a browser allows a host only six connections. */
export function useLiveUpdates(token: string): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => {
    if (isHidden) return undefined;
    // `request` throws on any error status, which makes the client try again rather than give up.
    const source = new EventSource(EVENTS.path, {
      fetch: (_, { headers, signal }) =>
        withClient(
          (client) =>
            client.request({
              ...EVENTS,
              headers,
              signal: signal instanceof AbortSignal ? signal : undefined,
            }),
          token,
        ),
    });
    source.addEventListener('open', () => {
      setConnection('live');
      void catchUp();
    });
    source.addEventListener('event', () => void catchUp());
    source.addEventListener('error', () => setConnection('lost'));
    return () => source.close();
  }, [token, isHidden]);
  return connection;
}
