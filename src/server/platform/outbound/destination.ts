import ipaddr from 'ipaddr.js';
import type { Network } from './network.ts';
import { OutboundError } from './outbound-error.ts';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** False for loopback, private, link-local and every other special range, however the address is spelled. */
function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

export function isAllowedPrivateHost(url: URL, allowed: readonly string[]): boolean {
  return allowed.includes(`${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`);
}

/** Gives the IP addresses at which `url` may be called. Dialling these very ones defeats a changed DNS answer. */
export async function vetDestination(url: URL, allowed: readonly string[], network: Network): Promise<string[]> {
  if (url.protocol !== 'https:' && url.protocol !== 'http:') throw new OutboundError('not_encrypted');
  const host = url.hostname.replace(/^\[|]$/g, '');
  const addresses = ipaddr.isValid(host) ? [host] : await network.resolve(host).catch(() => []);
  if (addresses.length === 0) throw new OutboundError('unreachable');
  if (isAllowedPrivateHost(url, allowed)) return addresses;
  if (!addresses.every(isPublicAddress)) throw new OutboundError('address_refused');
  if (url.protocol !== 'https:') throw new OutboundError('not_encrypted');
  return addresses;
}
