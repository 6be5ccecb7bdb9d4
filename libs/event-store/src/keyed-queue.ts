/** Runs the work of each key in the order in which it came, and that of different keys at once. */
export class KeyedQueue {
  private readonly lastOfKey = new Map<string, Promise<unknown>>();

  /** How many keys have work under way. */
  get size(): number {
    return this.lastOfKey.size;
  }

  /** A failure does not stop the key's later work. */
  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.lastOfKey.get(key) ?? Promise.resolve()).then(work, work);
    this.lastOfKey.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.lastOfKey.get(key) === turn) this.lastOfKey.delete(key);
    }
  }
}
