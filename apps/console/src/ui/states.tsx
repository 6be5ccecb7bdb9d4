import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';

interface Asking<T> {
  data: T | undefined;
  error: Error | null;
  refetch: () => Promise<unknown>;
}

/** Shows an answer once it is there. If reading it again fails, the last answer stays below the error, unless it is a verdict. */
export function Loaded<T>({
  query: { data, error, refetch },
  isVerdict = false,
  children,
}: {
  query: Asking<T>;
  /** The answer says that all is well or not, which an old one cannot. */
  isVerdict?: boolean;
  children: (data: T) => ReactNode;
}): ReactNode {
  return (
    <>
      {error && (
        <Notice tone="bad">
          <span>{error.message}</span>
          <Button onClick={() => void refetch()}>Try again</Button>
        </Notice>
      )}
      {data !== undefined && !(error && isVerdict) && children(data)}
      {data === undefined && !error && (
        <div className="loading" role="status" aria-label="Loading">
          <span />
          <span />
          <span />
        </div>
      )}
    </>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function ShowMore({ of: queries }: { of: UseInfiniteQueryResult[] }): ReactNode {
  const unfinished = queries.filter(({ hasNextPage }) => hasNextPage);
  return (
    unfinished.length > 0 && (
      <Button
        className="more"
        busy={unfinished.some(({ isFetchingNextPage }) => isFetchingNextPage)}
        onClick={() => void Promise.all(unfinished.map(({ fetchNextPage }) => fetchNextPage()))}
      >
        Show more
      </Button>
    )
  );
}
