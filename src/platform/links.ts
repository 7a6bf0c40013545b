import { flag, text, type Option } from '../core/option.js';

/** People leave out `https://`. Only a page's file name, such as `daily.html`, is no host's. */
const HOST = /^([\w-]+\.)+(?!(html?|php|aspx?|jsp)\b)[a-z]{2,}(?=[/?#]|$)/i;

/** As `share` and `challenge`: `false` for none, `true` for the page's own link, or an address. */
export const linkOption = {
  ...flag,
  allowed: 'true, false, or the address of a web page',
  parse(input) {
    const isOn = flag.parse(input);
    if (isOn !== undefined) return isOn;
    const written = input instanceof URL ? input.href : (text.parse(input) ?? '');
    const link = written.replace(HOST, 'https://$&');
    // A bare word such as `yes` would pass for a relative address.
    if (!/[/.?#]/.test(link) || !URL.canParse(link, document.baseURI)) return undefined;
    const { protocol, href } = new URL(link, document.baseURI);
    return /^https?:$/.test(protocol) || protocol === location.protocol ? href : undefined;
  },
} as Option<boolean | string, unknown>;

/** What social sites, adverts and newsletters add to a link, to know who followed it, and what we add. */
const TRACKING =
  /^(amp;)*(arcade-(challenge|invite)|utm_\w+|gad_\w+|srsltid|\w*clid|[gw]braid|igsh(id)?|mibextid|mc_[ce]id|_hs(enc|mi)|_g[al]|mkt_tok|ck_subscriber_id|vero_\w+|oly_\w+_id)(=|$)/i;

/** A page's address for others to open, without the marks of how this player came to it. */
export function withoutTracking(address: string): string {
  const url = new URL(address);
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => !TRACKING.test(parameter)).join('&');
  return url.href;
}

export type LinkKind = 'challenge' | 'invite';

/** A link that brings a friend to a page, by default this one. */
export function linkTo(
  kind: LinkKind,
  code: string,
  page = withoutTracking(location.href),
): string {
  const url = new URL(page);
  url.search += `${url.search && '&'}arcade-${kind}=${code}`;
  return url.href;
}

/** Once it has been used, a reload should not bring it back. */
export function forgetLink(kind: LinkKind): void {
  const url = new URL(location.href);
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((one) => !one.includes(`arcade-${kind}=`));
  url.search = kept.join('&');
  history.replaceState(history.state, '', url);
}
