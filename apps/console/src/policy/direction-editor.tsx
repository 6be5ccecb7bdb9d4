import type { DirectionUpdate, ShopInfo } from '@redress/api';
import type { Direction } from '@redress/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { usePagedQuery } from '../api/queries';
import { useKept } from '../session/kept';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Notice, Outcome } from '../ui/notice';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { personIn } from '../words/labels';
import { DirectionReview } from './direction-review';
import { Principles } from './principles';
import { Section } from './settings';

const NONE = { version: 0, mission: '', declaration: '', principles: [] };

export function DirectionEditor({ shop: { directionKey, directionSource } }: { shop: ShopInfo }): ReactNode {
  const ids = { key: directionKey };
  const stored = usePagedQuery('GET /v1/directions/{key}/versions', { path: ids });
  const [draft, setDraft] = useKept<(Direction & { replaces: number }) | null>(
    `direction ${directionKey}`,
    null,
  );
  const [isReviewing, setReviewing] = useState(false);
  const setting = useMutation({
    mutationFn: (body: DirectionUpdate) => call('PUT /v1/directions/{key}', { path: ids, body }),
    onSuccess: async () => {
      await stored.refetch();
      setDraft(null);
      setReviewing(false);
    },
  });
  const current = stored.data?.[0];
  const { version, mission, declaration, principles } = current ?? NONE;
  const { replaces, ...direction } = draft ?? { mission, declaration, principles, replaces: version };
  const isOvertaken = replaces !== version && !setting.isPending;
  const edit = (change: Partial<Direction>): void => setDraft({ ...direction, ...change, replaces });

  return (
    <Loaded query={stored}>
      {() => (
        <>
          {directionSource === 'kyno' && (
            <Notice tone="warn">
              The agent takes its direction from Kyno, so it does not follow this one.
            </Notice>
          )}
          {isOvertaken && current && (
            <Notice tone="warn">
              <span>
                {personIn(current.setBy)} published version {version} while you were editing. Your draft would
                undo it. {current.changes.join(' ')}
              </span>
              <button
                onClick={() => {
                  setDraft(null);
                  setReviewing(false);
                }}
              >
                Start again from it
              </button>
            </Notice>
          )}
          {setting.data?.version === version && !draft && (
            <Outcome justNow>Version {setting.data.version} of the direction is in force.</Outcome>
          )}
          <Card
            title={version === 0 ? 'No direction is set' : `Direction, version ${version}`}
            lead="It guides a model's judgement and wording. It cannot change what the rulebook permits."
          >
            <Guarded duty="direct">
              {isReviewing && draft && !isOvertaken ? (
                <DirectionReview
                  version={version}
                  directionKey={directionKey}
                  direction={direction}
                  busy={setting.isPending}
                  onBack={() => setReviewing(false)}
                  onPublish={(note) => setting.mutate({ ...direction, note, replaces })}
                />
              ) : (
                <Form className="sections" onSubmit={() => setReviewing(true)}>
                  <Section title="Purpose" lead="What support is for, in your own words.">
                    <TextField
                      label="Mission"
                      rows={2}
                      value={direction.mission}
                      onChange={(text) => edit({ mission: text })}
                    />
                    <TextField
                      label="Longer declaration (optional)"
                      rows={3}
                      maxLength={200_000}
                      value={direction.declaration}
                      onChange={(text) => edit({ declaration: text })}
                    />
                  </Section>
                  <Section title="Principles" lead="The most important first.">
                    <Principles
                      value={direction.principles}
                      onChange={(list) => edit({ principles: list })}
                    />
                  </Section>
                  <div className="action-bar">
                    <span className="hint">
                      {draft ? 'Your changes are not in force yet.' : 'No changes yet.'}
                    </span>
                    <Button disabled={!draft} onClick={() => setDraft(null)}>
                      Discard
                    </Button>
                    <button className="primary" disabled={!draft || isOvertaken}>
                      Review changes
                    </button>
                  </div>
                </Form>
              )}
              {isReviewing && <Failure of={setting} />}
            </Guarded>
          </Card>
        </>
      )}
    </Loaded>
  );
}
