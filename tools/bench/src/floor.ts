import { GroupCommit } from '@redress/event-store';
import type { Contender, Scratch } from './contender';
import { durableSqlite } from './stores';

/** How many events each append of each turn holds: 25 events in 8 appends. */
const APPENDS = [
  [3, 3],
  [3, 3],
  [3, 3, 3, 4],
] as const;
const DATA = 'x'.repeat(400);

/** The floor: durable appends that share their commits, with no reads and no logic. */
export function bareAppends({ folder }: Scratch): Promise<Contender> {
  const db = durableSqlite(folder);
  db.exec(
    'CREATE TABLE events (stream integer, revision integer, data text, PRIMARY KEY (stream, revision))',
  );
  const insert = db.prepare('INSERT INTO events VALUES (?, ?, ?)');
  const commits = new GroupCommit(
    db.transaction((appends: { stream: number; from: number; count: number }[]) =>
      appends.map(({ stream, from, count }) => {
        for (let revision = from; revision < from + count; revision++) insert.run(stream, revision, DATA);
        return true;
      }),
    ),
  );
  return Promise.resolve({
    async turn(stream, turn) {
      for (const [i, count] of APPENDS[turn].entries())
        await commits.submit({ stream, from: 100 * turn + 10 * i, count });
    },
    close: () => db.close(),
  });
}
