import {
  PostgresDialect,
  PostgresIntrospector,
  sql,
  type DatabaseIntrospector,
  type Kysely,
  type TableMetadata,
} from 'kysely';
import type { Pool } from 'pg';

class OneSchemaIntrospector extends PostgresIntrospector {
  constructor(
    private readonly db: Kysely<unknown>,
    private readonly schema: string,
  ) {
    super(db);
  }

  override async getTables(): Promise<TableMetadata[]> {
    const { rows } = await sql<TableMetadata>`
      SELECT relname AS name, nspname AS schema, false AS "isView", json_agg(json_build_object(
        'name', attname, 'dataType', typname, 'isNullable', NOT attnotnull,
        'hasDefaultValue', atthasdef, 'isAutoIncrementing', attidentity <> '')) AS columns
      FROM pg_namespace
        JOIN pg_class ON relnamespace = pg_namespace.oid AND relkind = 'r'
        JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
        JOIN pg_type ON pg_type.oid = atttypid
      WHERE nspname = ${this.schema}
      GROUP BY relname, nspname`.execute(this.db);
    return rows;
  }
}

/** Kysely's own introspector describes every column of the database, and fails if anyone drops a table meanwhile. */
export class OneSchemaDialect extends PostgresDialect {
  constructor(
    pool: Pool,
    private readonly schema: string,
  ) {
    super({ pool });
  }

  override createIntrospector(db: Kysely<unknown>): DatabaseIntrospector {
    return new OneSchemaIntrospector(db, this.schema);
  }
}
