import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { useCostlyAnswer } from '../api/queries';
import { SelectField } from '../ui/select-field';
import { Loaded } from '../ui/states';
import { RulebookChanges } from './changes';

export function PastRulebook({ version, newest }: { version: number; newest: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="disclosure" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Read and compare version {version}</summary>
      {isOpen && <Comparison version={version} newest={newest} />}
    </details>
  );
}

function Comparison({ version, newest }: { version: number; newest: number }): ReactNode {
  const others = Array.from({ length: newest }, (_, i) => String(newest - i)).filter(
    (other) => other !== String(version),
  );
  const [other, setOther] = useState(version > 1 ? String(version - 1) : others.at(-1));
  const comparedWith = other === undefined ? undefined : Number(other);
  const query = useCostlyAnswer(['rulebook', version, other], () =>
    call('GET /v1/operations/rulebooks/{version}', {
      path: { version: String(version) },
      query: { comparedWith },
    }),
  );
  return (
    <div className="stack">
      {other !== undefined && (
        <SelectField
          label="Changes from"
          options={others.map((each) => [each, `Version ${each}`] as const)}
          value={other}
          onChange={setOther}
        />
      )}
      <Loaded query={query}>
        {({ changes, settings }) => (
          <>
            {changes.length > 0 ? (
              <RulebookChanges changes={changes} />
            ) : (
              other && <p>The two are the same.</p>
            )}
            <h4>Every setting</h4>
            <RulebookChanges label="Settings" changes={settings} />
          </>
        )}
      </Loaded>
    </div>
  );
}
