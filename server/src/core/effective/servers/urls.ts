const URL_PARTS = /^(?:([^:/]*):\/\/)?(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#]*)(?::([^/?#]*))?([^#]*)/;
const DEFAULT_PORTS: Readonly<Record<string, string>> = { http: '80', ws: '80', https: '443', wss: '443' };

function partsOf(url: string) {
  const [, scheme = '', host = '', port = '', path = ''] = URL_PARTS.exec(url) ?? [];
  const isDefaultPort = port === DEFAULT_PORTS[scheme.toLowerCase()];
  return {
    scheme: scheme.toLowerCase(),
    host: host.toLowerCase().replace(/\.$/, ''),
    port: isDefaultPort ? '' : port,
    path,
  };
}

const normalized = (url: string) => partsOf(URL.canParse(url) ? new URL(url).href : url);

/** The same for all spellings of one address. */
export function urlIdentity(url: string): string {
  const { path, ...origin } = normalized(url);
  return JSON.stringify([origin, path.replace(/\/$/, '')]);
}

/** A star stays within its part of the URL. No path covers every path, and a host with a star covers every port. */
export function matchesUrl(pattern: string, url: string): boolean {
  const [wanted, actual] = [partsOf(pattern), normalized(url)];
  return (
    pattern === '*' ||
    (fitsStars(wanted.scheme, actual.scheme) &&
      fitsStars(wanted.host, actual.host) &&
      fitsStars(wanted.port || (wanted.host.includes('*') ? '*' : ''), actual.port) &&
      fitsStars(wanted.path || '*', actual.path || '/'))
  );
}

function fitsStars(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}
