/** A copy of a smaller map costs less than a history does. */
const SMALL_MAP = 64;

interface Change<Value> {
  version: number;
  /** The value is undefined for a removal. */
  value: Value | undefined;
  earlier?: Change<Value>;
}

/** A history only grows, so that no version sees what came after it. */
interface History<Value> {
  version: number;
  changes: Map<string, Change<Value>>;
}

/** A persistent map: its versions share one history, so changing the newest copies nothing. */
class VersionedMap<Value extends object> implements ReadonlyMap<string, Value> {
  private constructor(
    private readonly history: History<Value>,
    private readonly version: number,
    readonly size: number,
  ) {}

  static changed<Value extends object>(
    map: ReadonlyMap<string, Value>,
    key: string,
    value: Value | undefined,
  ): ReadonlyMap<string, Value> {
    const from = isVersioned(map) && map.canChange(key) ? map : this.of(map);
    const { history } = from;
    const version = (history.version += 1);
    history.changes.set(key, { version, value, earlier: history.changes.get(key) });
    return new VersionedMap(history, version, from.size + (value ? 1 : 0) - (from.has(key) ? 1 : 0));
  }

  private static of<Value extends object>(map: ReadonlyMap<string, Value>): VersionedMap<Value> {
    const changes = new Map([...map].map(([key, value]) => [key, { version: 0, value }]));
    return new VersionedMap({ version: 0, changes }, 0, map.size);
  }

  /** A new history begins once the old values outnumber the current ones, or for a removed key, which must go last. */
  private canChange(key: string): boolean {
    const { history, version, size } = this;
    return version === history.version && version < size && history.changes.has(key) === this.has(key);
  }

  private valueIn(latest: Change<Value> | undefined): Value | undefined {
    let change = latest;
    while (change && change.version > this.version) change = change.earlier;
    return change?.value;
  }

  get(key: string): Value | undefined {
    return this.valueIn(this.history.changes.get(key));
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  *entries(): MapIterator<[string, Value]> {
    for (const [key, change] of this.history.changes) {
      const value = this.valueIn(change);
      if (value) yield [key, value];
    }
  }

  *keys(): MapIterator<string> {
    for (const [key] of this) yield key;
  }

  *values(): MapIterator<Value> {
    for (const [, value] of this) yield value;
  }

  forEach(visit: (value: Value, key: string, map: ReadonlyMap<string, Value>) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }
}

const isVersioned = <Value extends object>(map: ReadonlyMap<string, Value>): map is VersionedMap<Value> =>
  map instanceof VersionedMap;

/** Sets a key, for a fold whose map grows without limit, where a copy for each event would take quadratic time. */
export function withEntry<Value extends object>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value,
): ReadonlyMap<string, Value> {
  return map.size < SMALL_MAP ? new Map(map).set(key, value) : VersionedMap.changed(map, key, value);
}

export function withoutEntry<Value extends object>(
  map: ReadonlyMap<string, Value>,
  key: string,
): ReadonlyMap<string, Value> {
  if (!map.has(key)) return map;
  return map.size < SMALL_MAP
    ? new Map([...map].filter(([other]) => other !== key))
    : VersionedMap.changed(map, key, undefined);
}
