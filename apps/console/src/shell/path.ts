/** A page's path with its ids escaped: path`/cases/${'#2004'}`. */
export const path = (parts: TemplateStringsArray, ...ids: string[]): string =>
  String.raw(parts, ...ids.map(encodeURIComponent));

/** The router decodes a path by halves, so a shop's own id, which may hold any character, travels in a form that needs no decoding. */
export const customerPath = (id: string): string =>
  `/customers/${encodeURIComponent(id).replaceAll('~', '%7E').replaceAll('%', '~')}`;

export const customerIdIn = (segment: string): string => decodeURIComponent(segment.replaceAll('~', '%'));
