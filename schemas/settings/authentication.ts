import * as z from 'zod/mini';
import { about, choice, openOptions, options } from '../facts';
import {
  command,
  documented,
  filled,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  NOT_FROM_REPOSITORY,
  oneOf,
  text,
  texts,
  toggle,
  unchecked,
} from './fields';

const identityProvider = () =>
  openOptions({
    clientId: text('The id that the provider knows Claude Code by.'),
    issuer: text('The URL of the provider, from which its endpoints are discovered.'),
    authorizationUrl: text('Without `issuer`: where people sign in.'),
    tokenUrl: text('Without `issuer`: where tokens are fetched.'),
    scopes: about(z.unknown(), 'The scopes to ask for.'),
    bearerTokenType: oneOf(
      'What the gateway is sent.',
      { id_token: 'The ID token.', access_token: 'The access token.' },
      { default: 'id_token' },
    ),
    appendOfflineAccess: toggle('Also asks for the `offline_access` scope.'),
    resource: text('The resource that the token is meant for.'),
    redirectHost: text('The host that the browser returns to.'),
    redirectPort: about(z.number(), 'The port that the browser returns to. Without it, the port changes each time.'),
  });

const PROVIDERS = {
  anthropic: "Anthropic's own API.",
  bedrock: 'Amazon Bedrock.',
  vertex: "Google Cloud's Agent Platform.",
  foundry: 'Microsoft Foundry.',
  anthropicAws: 'Claude Platform on AWS.',
  mantle: 'The Mantle endpoint of Amazon Bedrock.',
  gateway: 'A sign-in through a cloud gateway.',
  customEndpoint: 'The base URL that `env` sets in the same managed settings.',
};

export const authentication = {
  ...documented({
    apiKeyHelper: () => command('A command that prints the key or token for model requests.'),
    awsAuthRefresh: () => command('A command that renews expired credentials in `~/.aws`, such as `aws sso login`.'),
    awsCredentialExport: () => command('A command whose JSON output holds the credentials for Bedrock.'),
    gcpAuthRefresh: () => command('A command that renews expired Google Cloud credentials.'),
    otelHeadersHelper: () => command('A command that prints the headers for OpenTelemetry exports as a JSON object.'),
    forceLoginMethod: () =>
      oneOf(
        'The only kind of account that people may sign in with.',
        {
          claudeai: 'A Claude subscription.',
          console: 'A Console account, billed by use.',
          gateway: "Your organization's cloud gateway.",
        },
        { ...LENIENT, valueScopes: { gateway: ['user', 'managed'] } },
      ),
    forceLoginGatewayUrl: () =>
      about(filled(), 'The cloud gateway that `/login` connects to.', {
        ...NOT_FROM_REPOSITORY,
        ...LENIENT,
        effectScopes: ['user', 'managed'],
      }),
    forceLoginOrgUUID: () =>
      about(
        z.union([z.string(), z.array(z.string())]),
        'The organization, or organizations, that an account must belong to. Only managed settings enforce it.',
        { failsTo: [] },
      ),
  }),
  customHeadersHelper: () =>
    command('A command that prints more headers for model requests as a JSON object.', NOT_FROM_REPOSITORY),
  proxyAuthHelper: () => command('A command that prints the value of the `Proxy-Authorization` header.'),
  allowedProviders: () =>
    about(
      z.array(lenient(choice(PROVIDERS))),
      'The only providers that Claude Code may send requests to. With an empty list it does not start.',
      { ...MANAGED_ONLY, ...LENIENT, failsTo: [] },
    ),
  gatewayInternalNetworks: () =>
    texts('Up to four public IPv4 blocks that your own network uses, in which `/login` accepts a gateway.', {
      ...MANAGED_ONLY,
      ...LENIENT,
      failsTo: ['(unreadable)'],
    }),
  inferenceIdpOidc: () =>
    about(
      unchecked(identityProvider()),
      'The OpenID Connect provider whose token opens the gateway at `ANTHROPIC_BASE_URL`.',
      MANAGED_ONLY,
    ),
  allowNestedModelAccessUnderForceLogin: () =>
    toggle(
      "On self-hosted runners only: lets a Claude Code that a session starts share the runner's model access despite a forced login.",
      MANAGED_ONLY,
    ),
  attributionProject: () =>
    text("The claude.ai Project, or the gateway's group, that usage is booked to. An empty string names none."),
  attributionProjectPolicy: () =>
    about(
      options({ default: text('The Project or group for sessions that name none.') }),
      "The organization's fallback for `attributionProject`.",
      { ...MANAGED_ONLY, ...LENIENT },
    ),
};
