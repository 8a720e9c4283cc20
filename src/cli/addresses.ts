import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';
const isLoopback = (address: string): boolean => /^(::ffff:)?127\./.test(address) || address === '::1';

/** What an adapter gives itself when it has found no network. */
const isSelfAssigned = (address: string): boolean => address.startsWith('169.254.');

const urlOf = (address: string, port: number): string =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

/** Where this computer reaches a listening server. */
export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(isWildcard(address) ? '127.0.0.1' : address, port);
}

/** Where other devices reach it. */
export function lanUrls({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (isLoopback(address)) return [];
  if (!isWildcard(address)) return [urlOf(address, port)];
  return Object.values(interfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !isSelfAssigned(entry.address))
    .map((entry) => urlOf(entry.address, port));
}
