// Takes out of a reply what the case already holds. Customer then tells the new words from a signature.

const MARKED = /^>(?![\d$£€:=])/;
/** A line such as "On 4 Jan 2027, Shop <help@shop.example> wrote:". */
const ATTRIBUTION = /(?:\b20\d\d\b|\d:\d\d|@).*:\s*$/;
const UNMARKED_START = /^(?:-+ ?original message ?-+|_{10,})\s*$|^\*?(?:from|von|de|van|da) ?:.*@/i;
const HEADER = /^\*?[\p{L}-]+(?: [\p{L}-]+)? ?:/u;
const THREAD_TITLE = '-----Original Message-----';

/** A mail filter may rewrite a link, but it leaves the page's name. */
export const LINK_PAGE = 'case.html';

/** Staff read the case, so no link goes into it. */
export const withoutLinks = (text: string): string =>
  text.replace(/\S+/g, (word) => (word.includes(LINK_PAGE) ? '' : word));

const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

function withoutMarkedQuotes(lines: readonly string[]): string[] {
  const kept: string[] = [];
  for (const line of lines) {
    if (!MARKED.test(line)) kept.push(line);
    else {
      while (kept.at(-1)?.trim() === '') kept.pop();
      // Gmail wraps a long attribution over two lines.
      const length = [1, 2].find((count) => ATTRIBUTION.test(kept.slice(-count).join(' ').slice(-300))) ?? 0;
      const isWrapped = length === 1 && /^On .*\b20\d\d\b/.test(kept.at(-2) ?? '');
      kept.length -= Math.min(kept.length, isWrapped ? 2 : length);
    }
  }
  return kept;
}

/** The text is empty if the mail brings nothing but files. `earlier` holds what has been said and sent. */
export function replyIn(text: string, earlier: readonly string[]): string {
  const lines = withoutMarkedQuotes(withoutLinks(text).split(/\r?\n/));
  const start = lines.findIndex((line) => UNMARKED_START.test(line));
  if (start < 0) return lines.join('\n').trim();
  // Outlook quotes without marks, and somebody may have written on below the quote.
  const known = spaced(earlier.join(' '));
  const below = lines
    .slice(start)
    .filter((line) => !UNMARKED_START.test(line) && !HEADER.test(line) && !known.includes(spaced(line)));
  return [...lines.slice(0, start), ...(below.length > 0 ? [THREAD_TITLE, ...below] : [])].join('\n').trim();
}
