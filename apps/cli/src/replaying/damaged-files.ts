import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES, type ServiceName } from '@redress/contracts';
import { damageIn, discardReadModel } from '@redress/event-store';
import { printable } from '@redress/terminal';

/** The files that nothing can rebuild. */
const SOURCES = ['events', 'keys', 'files'] as const;

export interface DamagedFile {
  name: ServiceName | (typeof SOURCES)[number];
  damage: string;
  /** `beyond_repair`: the damage is not in the read model alone. */
  outcome: 'found' | 'repaired' | 'beyond_repair' | 'source';
}

/** Comes before the rows are compared, since a query reads only some of a file's pages. */
export function checkFiles(data: string, { repair = false } = {}): DamagedFile[] {
  const pathOf = (name: string): string => join(data, `${name}.sqlite`);
  const damagedAmong = (names: readonly DamagedFile['name'][]): Omit<DamagedFile, 'outcome'>[] =>
    names.flatMap((name) => {
      const damage = existsSync(pathOf(name)) ? damageIn(pathOf(name)) : undefined;
      return damage === undefined ? [] : [{ name, damage }];
    });
  const sources = damagedAmong(SOURCES);
  if (sources.length > 0) return sources.map((file) => ({ ...file, outcome: 'source' }));
  return damagedAmong(SERVICES).map((file) => {
    if (!repair) return { ...file, outcome: 'found' };
    return {
      ...file,
      outcome: discardReadModel(pathOf(file.name)) === undefined ? 'repaired' : 'beyond_repair',
    };
  });
}

const OUTCOMES: Record<DamagedFile['outcome'], string> = {
  found: 'Run this again with --repair.',
  repaired: 'Its read model is rebuilt in place.',
  beyond_repair: 'The damage is not in the read model alone, so restore a backup.',
  source: 'Nothing can rebuild it, so restore a backup.',
};

export const lineOfDamage = ({ name, damage, outcome }: DamagedFile): string =>
  printable(`${name.padEnd(9)} ${name}.sqlite is damaged (${damage}). ${OUTCOMES[outcome]}`);
