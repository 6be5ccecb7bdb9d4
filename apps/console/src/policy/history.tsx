import type { ReactNode } from 'react';
import { usePagedQuery } from '../api/queries';
import { Card } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { personIn } from '../words/labels';
import { moment } from '../words/quantities';
import { PastRulebook } from './past-rulebook';

export function History({ directionKey }: { directionKey: string }): ReactNode {
  const rulebooks = usePagedQuery('GET /v1/rulebooks', {});
  const directions = usePagedQuery('GET /v1/directions/{key}/versions', { path: { key: directionKey } });
  return (
    <div className="columns">
      <Card title="Rulebook versions">
        <Loaded query={rulebooks}>
          {(versions) => (
            <ul className="records">
              {versions.map(({ version, note, publishedAt, publishedBy }) => (
                <Version key={version} version={version} at={publishedAt} by={publishedBy} lines={[note]}>
                  <PastRulebook version={version} newest={versions[0]?.version ?? version} />
                </Version>
              ))}
            </ul>
          )}
        </Loaded>
        <ShowMore of={[rulebooks]} />
      </Card>
      <Card title="Direction versions">
        <Loaded query={directions}>
          {(versions) =>
            versions.length === 0 ? (
              <Empty title="No direction has been set" />
            ) : (
              <ul className="records">
                {versions.map(({ version, note, changes, setAt, setBy }) => (
                  <Version key={version} version={version} at={setAt} by={setBy} lines={[note, ...changes]} />
                ))}
              </ul>
            )
          }
        </Loaded>
        <ShowMore of={[directions]} />
      </Card>
    </div>
  );
}

function Version({
  version,
  at,
  by,
  lines,
  children,
}: {
  version: number;
  at: string;
  by: string;
  lines: string[];
  children?: ReactNode;
}): ReactNode {
  return (
    <li>
      <h3>Version {version}</h3>
      <p className="hint">
        {personIn(by)} · {moment(at)}
      </p>
      {lines.map((line, i) => (
        <p key={i}>{line}</p>
      ))}
      {children}
    </li>
  );
}
