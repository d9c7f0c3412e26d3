import { about } from '../facts';
import { nameOf } from '../frontmatter';
import { hooks } from '../hooks';
import {
  documented,
  LENIENT,
  MANAGED_ONLY,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  OFF,
  ON,
  oneOf,
  OWN_FILES,
  policyTexts,
  strictest,
  text,
  toggle,
  userHolds,
} from './fields';

export const automation = {
  hooks,
  ...documented({
    disableAllHooks: () =>
      toggle(
        'Turns off hooks, and the commands of `statusLine` and `fileSuggestion`. Only managed settings can turn off managed hooks.',
        userHolds(true),
      ),
    allowManagedHooksOnly: () =>
      nullableToggle('Runs only the hooks of managed settings, and of the plugins that they enable.', {
        ...MANAGED_ONLY,
        failsTo: true,
      }),
    allowedHttpHookUrls: () =>
      policyTexts('The only URLs that HTTP hooks may call, with `*` for any text. An empty list blocks them all.', {
        failsTo: [],
      }),
    httpHookAllowedEnvVars: () =>
      policyTexts('The only variables that HTTP hooks may put into headers, whatever their `allowedEnvVars` say.', {
        failsTo: [],
      }),
    enableWorkflows: () =>
      nullableToggle('Lets Claude run workflows of many agents. The default depends on your plan.', { failsTo: false }),
    disableWorkflows: () =>
      nullableToggle('Turns workflows off, whatever `enableWorkflows` says.', { ...OFF, failsTo: true }),
    workflowKeywordTriggerEnabled: () => toggle('Starts a workflow when a prompt holds the word `ultracode`.', ON),
    workflowSizeGuideline: () =>
      oneOf('How many agents Claude is advised to use in a workflow. Nothing enforces it.', {
        small: 'Fewer than 5.',
        medium: 'Fewer than 10.',
        large: 'Fewer than 50.',
        unrestricted: 'As many as it likes.',
      }),
    agent: () => about(nameOf('agent'), 'An agent whose prompt, tools and model the main conversation takes on.'),
    disableAgentView: () => nullableToggle('Turns off background sessions and `claude agents`.', { failsTo: true }),
    teammateMode: () =>
      oneOf(
        'Where the members of an agent team show.',
        {
          'in-process': 'In the one terminal.',
          auto: 'In panes when inside tmux or iTerm2, and otherwise in the one terminal.',
          tmux: 'In panes of tmux.',
          iterm2: 'In panes of iTerm2.',
        },
        { default: 'in-process', ...LENIENT },
      ),
    crossSessionInbound: () =>
      oneOf(
        'What becomes of messages from your other sessions. A repository can only make it stricter.',
        {
          accept: 'Claude gets them.',
          hold: 'They wait for your review.',
          refuse: 'They are dropped.',
        },
        { ...LENIENT, valueScopes: { accept: OWN_FILES }, failsTo: 'refuse' },
      ),
    isolatePeerMachines: () =>
      nullableToggle('Asks you before a message goes to a session on another machine.', {
        ...strictest(true),
        failsTo: true,
      }),
    processWrapper: () =>
      text(
        'A launcher, with its arguments, through which Claude Code starts its background processes.',
        NOT_FROM_REPOSITORY,
      ),
  }),
  daemonColdStart: () =>
    oneOf('What happens when the background service is needed and not running.', {
      transient: 'It runs until you log out.',
      ask: 'You are offered to install it for good.',
    }),
  skipWorkflowUsageWarning: () => toggle('Leaves out the warning about how much a workflow may use.'),
};
