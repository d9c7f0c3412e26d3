import * as z from 'zod/mini';
import { about, options, tolerated, withFacts, type Facts } from '../facts';
import {
  documentedIn,
  fallsBackTo,
  fieldsOf,
  filled,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  matching,
  NOT_FROM_REPOSITORY,
  OFF,
  oneOf,
  oneOrMore,
  optional,
  policyBlock,
  policyList,
  policyTexts,
  text,
  texts,
  toggle,
  withheldBy,
} from './fields';

const HOST = /^[\w*[][\w.*:\]-]*$/;

const host = () => matching(HOST, 'must be a domain, without a scheme or a path');
const urlPath = () => matching(/^[/*]/, 'must be a path that starts with `/`');

const domain = () => about(oneOrMore(host), 'One domain or several, as in `allowedDomains`.');

const requests = () => ({
  path: about(oneOrMore(urlPath), 'The URL paths that are covered, such as `/api/**`. Without it, all are.'),
  when: about(
    filled(),
    'A CEL condition on `request_method`, `request_host`, `request_port`, `request_path`, `request_query` and `request_headers`.',
  ),
});

const exception = () =>
  z.strictObject(
    optional({
      domain: domain(),
      ...requests(),
      mutations: texts('The GraphQL mutations that are spared. With none, only queries are.'),
    }),
  );

const grant = () => ({
  ...requests(),
  access: oneOf('Narrows the rule, which otherwise covers every request.', {
    read: 'Only GET and HEAD requests without a body.',
  }),
});

const restriction = () => ({
  ...requests(),
  access: oneOf('Narrows the rule, which otherwise covers every request.', {
    write: 'All but GET and HEAD requests without a body.',
  }),
  unless: about(z.array(z.union([urlPath(), exception()])), 'Paths or requests that the rule spares.'),
  reason: text('Told to Claude, and shown in the prompt.'),
  yesLasts: oneOf('For an ask rule: keeps your approval from being saved.', {
    request: 'It covers one request.',
    session: 'It ends with the session.',
  }),
  yesCovers: about(oneOrMore(), 'For an ask rule: the path under which one approval covers all like requests.'),
});

const requestRule = (fields: typeof grant | typeof restriction) =>
  z.union([host(), z.strictObject({ domain: domain(), ...optional(fields()) })]);

const restrictions = (facts: Facts) =>
  z.union([z.array(withFacts(requestRule(restriction), facts)), requestRule(restriction), tolerated(z.null())]);

/** The hosts that a rule names, as far as they can be made out. `*` stands for one that cannot. */
function hostsOf(rule: unknown): string[] {
  return [typeof rule === 'string' ? rule : fieldsOf(rule).domain].flat().map((written) => {
    const name = typeof written === 'string' ? written.replace(/^\w+:\/\//, '').replace(/\/.*/s, '') : '';
    return HOST.test(name) ? name : '*';
  });
}

function coversWholeHosts(rule: unknown): boolean {
  const { path = '/**', access, when, unless = [] } = fieldsOf(rule);
  const coversAllPaths = [path].flat().some((each) => /^(?:\/\*\*|\*+)$/.test(String(each)));
  return rule !== null && coversAllPaths && !access && !when && [unless].flat().length === 0;
}

const deniedHosts = (rule: unknown): Record<string, string[]> =>
  coversWholeHosts(rule) ? { deniedDomains: hostsOf(rule) } : {};

/** A deny rule that cannot be read closes its hosts altogether. */
const CLOSES_HOSTS: Facts = { ...LENIENT, salvage: (rule) => ({ domain: hostsOf(rule) }) };
const MACOS_RULES: Facts = { ...LENIENT, shorthand: { staysOnMacOS: true } };

const tlsTerminate = () =>
  options({
    caCertPath: about(filled(), 'The certificate of your own authority. Without it, one is made for the session.'),
    caKeyPath: about(filled(), 'The private key for `caCertPath`.'),
    excludeDomains: texts('Hosts whose traffic stays unopened, for programs that pin certificates.'),
    onlyWhereNeeded: toggle('Opens only the traffic that a request rule or a masked credential concerns.', OFF),
    extraCaCertPaths: about(z.array(filled()), 'PEM files of further authorities for commands to trust.'),
  });

export const network = () =>
  policyBlock(options, {
    ...documentedIn('sandbox.network', {
      allowedDomains: policyTexts(
        'Hosts that commands reach without a prompt: `github.com`, `*.npmjs.org`, `example.com:443`.',
        withheldBy('deniedDomains'),
      ),
      deniedDomains: policyTexts('Hosts that commands never reach, even if they are allowed too.'),
      strictAllowlist: toggle('Refuses hosts that are not allowed, where it would otherwise ask.', {
        ...OFF,
        ...NOT_FROM_REPOSITORY,
        failsTo: true,
      }),
      allowManagedDomainsOnly: toggle('Counts only the hosts that managed settings allow, and refuses the rest.', {
        ...OFF,
        ...MANAGED_ONLY,
        failsTo: true,
      }),
      allowUnixSockets: policyTexts('Paths of Unix sockets that commands may use. macOS only.'),
      allowAllUnixSockets: toggle("Lets commands use every Unix socket, Docker's included.", {
        ...OFF,
        failsTo: false,
      }),
      allowLocalBinding: toggle('Lets commands listen on localhost. macOS only.', { ...OFF, failsTo: false }),
      allowMachLookup: about(
        policyList(matching(/^[^*]*\*?$/, 'must be a name with no `*` but at its end')),
        'XPC and Mach services that commands may look up. macOS only.',
      ),
      httpProxyPort: about(z.number(), 'The local port of an HTTP proxy of your own, to replace the built-in one.'),
      socksProxyPort: about(z.number(), 'The local port of a SOCKS5 proxy of your own, to replace the built-in one.'),
      tlsTerminate: about(
        tlsTerminate(),
        'Has the proxy open HTTPS traffic, which request rules and masked credentials depend on. Experimental.',
      ),
    }),
    covers: oneOf(
      'What is held to the allowed hosts. macOS only.',
      {
        commands: 'Sandboxed commands.',
        everything:
          'Also WebFetch, Claude in Chrome, language servers and the programs of plugins. Turns the sandbox on.',
      },
      { ...fallsBackTo('everything'), default: 'commands', failsTo: 'everything', sparedByBlock: true },
    ),
    allow: about(
      z.array(lenient(requestRule(grant))),
      'Domains, or some requests to them, that need no prompt. macOS only.',
      MACOS_RULES,
    ),
    ask: about(
      restrictions(LENIENT),
      'Domains, or some requests to them, that need your approval. macOS only.',
      MACOS_RULES,
    ),
    deny: about(
      restrictions(CLOSES_HOSTS),
      'Domains, or some requests to them, that are refused. Outside macOS only whole domains count.',
      {
        ...CLOSES_HOSTS,
        shorthand: { staysOnMacOS: true, adds: deniedHosts },
      },
    ),
    trustGitOverSsh: policyTexts(
      'Git hosts, as `github.com:22`, whose SSH traffic the request rules judge by repository. macOS only.',
    ),
    allowLocalPorts: about(
      policyList(z.int().check(z.gte(1), z.lte(65_535))),
      'Ports on localhost that commands may connect to. macOS only.',
    ),
  });
