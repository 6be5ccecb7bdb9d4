import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Loaded } from '../ui/states';

interface Options {
  session: () => Promise<{ token: string }>;
  suggestion: string;
  onCase: (caseId?: string) => void;
}

declare global {
  interface Window {
    Redress?: { mount: (container: Element, options: Options) => () => void };
  }
}

const loadScript = (): Promise<true> =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), {
      src: '/widget/redress.js',
      onload: () => resolve(true),
      onerror: () => reject(new Error('The chat widget could not be loaded.')),
    });
    script.dataset.manual = '';
    document.head.append(script);
  });

/** The same script that a shop puts on its own pages. */
export function Widget({
  token,
  suggestion,
  onCase,
}: Omit<Options, 'session'> & { token: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const script = useQuery({
    queryKey: ['widget'],
    queryFn: loadScript,
    staleTime: Infinity,
    meta: { onRequest: true },
  });
  useEffect(() => {
    if (!script.data || !container.current) return undefined;
    return window.Redress?.mount(container.current, {
      session: () => Promise.resolve({ token }),
      suggestion,
      onCase,
    });
  }, [script.data, token, suggestion, onCase]);
  return <Loaded query={script}>{() => <div className="widget" ref={container} />}</Loaded>;
}
