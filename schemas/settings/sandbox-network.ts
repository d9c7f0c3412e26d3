import * as z from 'zod/mini';
import { about, options, type Schema } from '../facts';
import {
  documentedIn,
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

const domain = () => about(oneOrMore(), 'One domain or several, as in `allowedDomains`.');

const requests = () => ({
  path: about(oneOrMore(), 'The URL paths that are covered, such as `/api/**`. Without it, all are.'),
  when: text(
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
  unless: about(z.array(z.union([z.string(), exception()])), 'Paths or requests that the rule spares.'),
  reason: text('Told to Claude, and shown in the prompt.'),
  yesLasts: oneOf('For an ask rule: keeps your approval from being saved.', {
    request: 'It covers one request.',
    session: 'It ends with the session.',
  }),
  yesCovers: about(oneOrMore(), 'For an ask rule: the path under which one approval covers all like requests.'),
});

const requestRules = <Shape extends Record<string, Schema>>(shape: Shape) =>
  z.array(lenient(z.union([z.string(), z.strictObject({ domain: domain(), ...optional(shape) })])));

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
      { ...LENIENT, default: 'commands', failsTo: 'everything', sparedByBlock: true },
    ),
    allow: about(requestRules(grant()), 'Domains, or some requests to them, that need no prompt. macOS only.', LENIENT),
    ask: about(
      requestRules(restriction()),
      'Domains, or some requests to them, that need your approval. macOS only.',
      LENIENT,
    ),
    deny: about(
      z.union([requestRules(restriction()), z.string()]),
      'Domains, or some requests to them, that are refused. Outside macOS only whole domains count.',
      LENIENT,
    ),
    trustGitOverSsh: policyTexts(
      'Git hosts, as `github.com:22`, whose SSH traffic the request rules judge by repository. macOS only.',
    ),
    allowLocalPorts: about(
      policyList(z.int().check(z.gte(1), z.lte(65_535))),
      'Ports on localhost that commands may connect to. macOS only.',
    ),
  });
