import { STAFF_DEEDS, type DeskView, type StaffAct } from '@redress/api';
import { createContext, useContext, useState, type ReactNode } from 'react';
import { useCase } from '../api/case';
import { useSession } from '../session/session';
import { Notice } from '../ui/notice';
import { Loaded } from '../ui/states';
import { Ago } from '../ui/time';
import { personIn } from '../words/labels';

const NO_DESK: DeskView = { notes: [], acts: [], revision: 0 };

const Seen = createContext<number | undefined>(undefined);

/** The query that makes the server refuse an action while a colleague's is unread. */
export const useSeen = (): { seen?: number } => ({ seen: useContext(Seen) });

/** Warns of what colleagues do in a case while it is open here. */
export function AmongColleagues({ caseId, children }: { caseId: string; children: ReactNode }): ReactNode {
  const theCase = useCase(caseId);
  return (
    <Loaded query={theCase}>{({ desk = NO_DESK }) => <Watching desk={desk}>{children}</Watching>}</Loaded>
  );
}

function Watching({
  desk: { acts, revision },
  children,
}: {
  desk: DeskView;
  children: ReactNode;
}): ReactNode {
  const { staff } = useSession();
  const [seen, setSeen] = useState(revision);
  const isColleagues = ({ by }: StaffAct): boolean => by !== `${staff?.role ?? ''}:${staff?.name ?? ''}`;
  const unread = acts.slice(Math.max(0, acts.length - (revision - seen))).filter(isColleagues);
  const earlier = acts.findLast(isColleagues);
  return (
    <Seen value={seen}>
      {unread.length > 0 && (
        <div className="pinned">
          <Notice tone="warn">
            <span>
              {unread.map(({ by, did }) => `${personIn(by)} ${STAFF_DEEDS[did]}.`).join(' ')} That was while
              you had this open.
            </span>
            <button onClick={() => setSeen(revision)}>I have read it</button>
          </Notice>
        </div>
      )}
      {unread.length === 0 && earlier && (
        <Notice tone="plain">
          <span>
            {personIn(earlier.by)} {STAFF_DEEDS[earlier.did]} <Ago at={earlier.at} />.
          </span>
        </Notice>
      )}
      {children}
    </Seen>
  );
}
