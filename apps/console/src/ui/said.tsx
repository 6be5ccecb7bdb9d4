import type { ReactNode } from 'react';

/** Quotes what a person or a model wrote. */
export function Said({ caption, text }: { caption: ReactNode; text: string }): ReactNode {
  return (
    <figure className="said">
      <figcaption>{caption}</figcaption>
      <blockquote dir="auto">{text}</blockquote>
    </figure>
  );
}
