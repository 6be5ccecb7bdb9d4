/** A page's path with its ids escaped: path`/cases/${'#2004'}`. */
export const path = (parts: TemplateStringsArray, ...ids: string[]): string =>
  String.raw(parts, ...ids.map(encodeURIComponent));
