export type Query = Readonly<Record<string, string>>;

/** What follows the `#`: `#/<slug>?<query>`. Home has the empty slug. */
export interface Address {
  readonly slug: string;
  readonly query: Query;
}

export function parseAddress(hash: string): Address {
  const [, path = '', search = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // A plus is a plus here: in a form it would be a space.
  const query = Object.fromEntries(new URLSearchParams(search.replaceAll('+', '%2B')));
  return { slug: path.replace(/\/$/, ''), query };
}

/** Leaves , ; / and + as they are, so that a link can be read and edited by hand. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '')).replace(/%2C|%3B|%2F|%2B/g, decodeURIComponent);
}

export function formatAddress({ slug, query }: Address): string {
  const pairs = Object.entries(query).map(([key, value]) => `${encode(key)}=${encode(value)}`);
  return `#/${slug}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
}
