const WORDS = 4;

/** Millions of digests, at 16 bytes each and outside the garbage collector's heap. It keeps their first 128 bits. */
export class DigestSet {
  /** Open addressing. A slot is free while its first word is 0, so that word is stored with its lowest bit set. */
  private slots = new Int32Array(1024 * WORDS);
  private size = 0;
  private readonly words = new Int32Array(WORDS);

  /** A digest is a string with one byte in each character. */
  has(digest: string): boolean {
    return this.slots[this.slotOf(this.wordsOf(digest))] !== 0;
  }

  add(digest: string): void {
    const words = this.wordsOf(digest);
    const slot = this.slotOf(words);
    if (this.slots[slot] !== 0) return;
    this.slots.set(words, slot);
    this.size += 1;
    if (this.size * WORDS > this.slots.length * 0.75) this.grow();
  }

  private wordsOf(digest: string): Int32Array {
    for (let word = 0; word < WORDS; word += 1) {
      let value = word === 0 ? 1 : 0;
      for (let byte = 0; byte < 4; byte += 1) value |= digest.charCodeAt(word * 4 + byte) << (byte * 8);
      this.words[word] = value;
    }
    return this.words;
  }

  /** Where these words are, or would go. */
  private slotOf(words: Int32Array): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = ((words[1] ?? 0) * WORDS) & mask;
    while (slots[slot] !== 0 && !this.holds(slot, words)) slot = (slot + WORDS) & mask;
    return slot;
  }

  private holds(slot: number, words: Int32Array): boolean {
    for (let word = 0; word < WORDS; word += 1) if (this.slots[slot + word] !== words[word]) return false;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += WORDS) {
      if (old[slot] === 0) continue;
      const words = old.subarray(slot, slot + WORDS);
      this.slots.set(words, this.slotOf(words));
    }
  }
}
