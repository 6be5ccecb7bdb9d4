import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, aside, children }: Props): ReactNode {
  return (
    <div className="page stack">
      <title>{`${title} · Redress`}</title>
      <header className="spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {aside}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, lead, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <header className="spread">
        <div>
          <h2 id={id}>{title}</h2>
          {lead && <p className="hint">{lead}</p>}
        </div>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Labelled values, leaving out those that are absent. */
export function Facts({ of: facts }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
