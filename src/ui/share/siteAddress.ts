import * as v from 'valibot';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether an address means something only on this computer. */
export function isPrivate(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || LOOPBACK.test(hostname);
}

/** Where this copy of the app is, without the part after the `#`. */
export const ownAddress = (): string => location.href.replace(/#.*/s, '');

/** A web address as a teacher types or pastes it, perhaps without its scheme or with a lesson's `#`. */
export function parseSiteAddress(text: string): string | undefined {
  const typed = text.trim().replace(/#.*/s, '');
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed);
  // Schools' own servers, known by number, seldom have a certificate.
  const whole = hasScheme ? typed : `${/^[\d.]+(:|\/|$)/.test(typed) ? 'http' : 'https'}://${typed}`;
  if (/\s/.test(typed)) return undefined;
  // Not `URL.canParse`, which Safari 16 lacks.
  try {
    const { protocol, href } = new URL(whole);
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}

const Lan = v.object({ addresses: v.array(v.string()) });

/** The `circle-lab` command tells where the local network can reach it. Any other server tells nothing. */
export async function fetchLanAddresses(): Promise<string[]> {
  if (location.protocol === 'file:' || !isPrivate(ownAddress())) return [];
  try {
    const { addresses } = v.parse(Lan, await (await fetch('lan.json')).json());
    return addresses.flatMap((address) => parseSiteAddress(address) ?? []);
  } catch {
    return [];
  }
}
