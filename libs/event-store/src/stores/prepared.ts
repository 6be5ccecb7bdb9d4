import type { Compilable, Kysely, QueryResult } from 'kysely';

export type Prepared<Row> = <Db>(db: Kysely<Db>, ...values: (string | number)[]) => Promise<QueryResult<Row>>;

/**
 * For the few queries that every case runs, where building the SQL would cost more than running it. The values
 * that the query was written with only hold places: a call gives them all, in the order of the SQL.
 */
export function prepared<Row>(query: Compilable<Row>): Prepared<Row> {
  const compiled = query.compile();
  return (db, ...parameters) => db.executeQuery<Row>({ ...compiled, parameters });
}
