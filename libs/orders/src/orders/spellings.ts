/** People leave out an order's "#" and do not mind its capitals. */
export function spellingsOf(mention: string): string[] {
  const bare = mention.replace(/^#/, '');
  return [...new Set([bare, bare.toUpperCase(), bare.toLowerCase()])].flatMap((id) => [id, `#${id}`]);
}
