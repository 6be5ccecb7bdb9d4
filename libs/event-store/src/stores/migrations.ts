import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** The migrations of some tables that are kept together. They are listed in code, since each app is one bundle. */
export interface MigrationSet {
  /** The table `<name>_migrations` records which have run. */
  name: string;
  /** They run in the order of their keys. */
  migrations: Record<string, Migration>;
}

/** Runs the migrations that are pending, with other processes kept out by `exclusively`. */
export async function migrate<Db>(
  db: Kysely<Db>,
  { name, migrations }: MigrationSet,
  exclusively: (connection: Kysely<Db>, work: () => Promise<void>) => Promise<void>,
  schema?: string,
): Promise<void> {
  const migratorOn = (connection: Kysely<Db>): Migrator =>
    new Migrator({
      db: connection,
      provider: { getMigrations: () => Promise.resolve(migrations) },
      migrationTableName: `${name}_migrations`,
      migrationTableSchema: schema,
    });
  // Looking first spares an ordinary start every lock and write. It also lets a release that was rolled back start,
  // since Kysely refuses to migrate a database that has had a migration which it does not know.
  if (await isUpToDate(migratorOn(db))) return;
  await db.connection().execute((connection) =>
    exclusively(connection, async () => {
      const migrator = migratorOn(connection);
      if (await isUpToDate(migrator)) return;
      const result = await migrator.migrateToLatest();
      if ('error' in result) throw result.error;
    }),
  );
}

const isUpToDate = async (migrator: Migrator): Promise<boolean> =>
  (await migrator.getMigrations()).every(({ executedAt }) => executedAt !== undefined);

/** Kysely takes neither a lock nor a transaction on SQLite, and two processes may open a data folder together. */
export function migrateSqlite<Db>(db: Kysely<Db>, set: MigrationSet): Promise<void> {
  return migrate(db, set, async (connection, work) => {
    await sql`BEGIN IMMEDIATE`.execute(connection);
    try {
      await work();
      await sql`COMMIT`.execute(connection);
    } catch (error) {
      // SQLite rolls back by itself on a full disk, and the error of a second rollback would hide that cause.
      await sql`ROLLBACK`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}
