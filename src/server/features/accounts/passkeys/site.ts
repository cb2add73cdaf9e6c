import ipaddr from 'ipaddr.js';
import { type Config, isServedOverHttps } from '#server/platform/config.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { PasskeyRow } from '../rows.ts';

/** Where passkeys work. Browsers make them only for a host name, and only over HTTPS or on localhost. */
export function passkeySiteOf(config: Config) {
  const { origin, hostname } = new URL(config.publicUrl);
  const isAddress = ipaddr.isValid(hostname.replace(/^\[|\]$/g, ''));
  const isSecure = isServedOverHttps(config) || /(^|\.)localhost$/.test(hostname);
  return isSecure && !isAddress ? { origin, domain: hostname } : undefined;
}

export function requirePasskeySite(config: Config) {
  const site = passkeySiteOf(config);
  if (!site) throw new ApiError('passkeys_unavailable');
  return site;
}

/** A device offers a passkey only to the host name that it was made for. */
export const isUsable = (config: Config, { domain }: PasskeyRow) => domain === passkeySiteOf(config)?.domain;
