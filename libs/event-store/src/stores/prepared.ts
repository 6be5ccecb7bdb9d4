import type { Compilable, Kysely, QueryResult } from 'kysely';

export const ROWS_PER_STATEMENT = 32;

export type Prepared<Row> = <Db>(db: Kysely<Db>, ...values: (string | number)[]) => Promise<QueryResult<Row>>;

/**
 * For the few queries that every case runs, where building the SQL would cost more than running it. The values
 * that the query was written with only hold places: a call gives them all, in the order of the SQL.
 */
export function prepared<Row>(query: Compilable<Row>): Prepared<Row> {
  const compiled = query.compile();
  return (db, ...parameters) => db.executeQuery<Row>({ ...compiled, parameters });
}

/** A prepared query over any number of rows of values, with one statement for each size of batch. */
export function inBatches<Row>(
  queryFor: (rowCount: number) => Compilable<Row>,
): <Db>(db: Kysely<Db>, values: (string | number)[][]) => Promise<Row[]> {
  const bySize: Prepared<Row>[] = [];
  return async (db, values) => {
    const results: Row[] = [];
    for (let from = 0; from < values.length; from += ROWS_PER_STATEMENT) {
      const batch = values.slice(from, from + ROWS_PER_STATEMENT);
      const run = (bySize[batch.length] ??= prepared(queryFor(batch.length)));
      results.push(...(await run(db, ...batch.flat())).rows);
    }
    return results;
  };
}
