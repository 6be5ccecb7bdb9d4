import type { RulebookView } from '@redress/api';
import type { Rulebook } from '@redress/contracts';
import { hashKey } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useKept } from '../session/kept';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Notice, Outcome } from '../ui/notice';
import { Card } from '../ui/page';
import { personIn } from '../words/labels';
import { moment } from '../words/quantities';
import { ModeSetting } from './mode-setting';
import { RuleSettings } from './rule-settings';
import { RulebookReview } from './rulebook-review';
import { SafeguardSettings } from './safeguard-settings';

/** The stop switch makes a version too, but it is no part of a draft. */
const termsOf = (rulebook: Rulebook): string => hashKey([{ ...rulebook, paymentsStopped: false }]);

export function RulebookEditor({ current }: { current: RulebookView }): ReactNode {
  const [draft, setDraft] = useKept<{ from: Rulebook; to: Rulebook } | null>('rulebook', null);
  const [isReviewing, setReviewing] = useState(false);
  const [published, setPublished] = useState<number>();
  const [restarts, setRestarts] = useState(0);
  const { from, to } = draft ?? { from: current.rulebook, to: current.rulebook };
  const { decidingVersion = current.version } = current;
  const isOvertaken = ![from, to].map(termsOf).includes(termsOf(current.rulebook));
  const isChanged = termsOf(from) !== termsOf(to);
  const edit = (rulebook: Rulebook): void => {
    setDraft({ from, to: rulebook });
    setPublished(undefined);
  };
  const restart = (): void => {
    setDraft(null);
    setReviewing(false);
    setRestarts(restarts + 1);
  };

  return (
    <>
      {published === current.version && (
        <Outcome justNow>Version {published} of the rulebook is in force.</Outcome>
      )}
      {isOvertaken && (
        <Notice tone="warn">
          <span>
            {personIn(current.publishedBy)} published version {current.version} while you were editing. Your
            draft would undo it.
          </span>
          <button onClick={restart}>Start again from it</button>
        </Notice>
      )}
      {isReviewing && !isOvertaken ? (
        <RulebookReview
          candidate={{ ...to, paymentsStopped: current.rulebook.paymentsStopped }}
          replaces={current.version}
          onBack={() => setReviewing(false)}
          onPublished={(version) => {
            restart();
            setPublished(version);
          }}
        />
      ) : (
        <Card
          title={`Rulebook, version ${current.version}`}
          lead={`In force since ${moment(current.publishedAt)}. ${current.note}`}
        >
          {decidingVersion < current.version && (
            <p className="hint">
              Cases record version {decidingVersion}, which has these same terms. The versions since have only
              worked the stop switch.
            </p>
          )}
          <Guarded duty="publish">
            <Form
              key={`${restarts} ${termsOf(from)}`}
              className="sections"
              onSubmit={() => setReviewing(true)}
            >
              <ModeSetting value={to} onChange={edit} />
              <RuleSettings value={to} onChange={edit} />
              <SafeguardSettings value={to} onChange={edit} />
              <div className="action-bar">
                <span className="hint">
                  {isChanged ? 'Your changes are not in force yet.' : 'No changes yet.'}
                </span>
                <button type="button" disabled={!draft} onClick={restart}>
                  Discard
                </button>
                <button className="primary" disabled={!isChanged || isOvertaken}>
                  Review and back-test
                </button>
              </div>
            </Form>
          </Guarded>
        </Card>
      )}
    </>
  );
}
