import * as z from 'zod/mini';
import { EFFORT_LEVELS, modelName } from '../catalog/models';
import { about, choice, openOptions, options } from '../facts';
import { nameOf } from '../frontmatter';
import {
  documented,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  OFF,
  ON,
  oneOf,
  optional,
  policyList,
  strictest,
  text,
  toggle,
} from './fields';

const { max: _max, ...LASTING_EFFORT_LEVELS } = EFFORT_LEVELS;

const CACHE_LIFETIMES = { '5m': 'Five minutes.', '1h': 'An hour. Writing to the cache costs more.' };

export const compactionWindow = () => z.int().check(z.gte(100_000));

const pickerRow = () =>
  z.object({
    model: about(modelName(), 'The model that this row selects, as `--model` would take it.'),
    ...optional({
      label: text('The title of the row, in place of the name of the model.'),
      description: text('The line under the title.'),
      behavesAs: about(modelName(), 'For a model that Claude Code does not know: a known one to treat it like.'),
    }),
  });

const rate = (tokens: string) => about(z.number().check(z.gte(0), z.lte(10_000)), `Dollars for a million ${tokens}.`);

const baseRates = () => ({
  input: rate('input tokens'),
  output: rate('output tokens'),
  cacheRead: rate('tokens read from the cache'),
});

const cacheWriteRates = () => ({
  cacheWrite5m: rate('tokens written to the five-minute cache'),
  cacheWrite1h: rate('tokens written to the one-hour cache'),
});

const priceList = () =>
  z
    .object({
      ...baseRates(),
      ...optional({
        ...cacheWriteRates(),
        cacheWrite: rate('tokens written to a cache that has no rate of its own'),
        longPrompt: about(
          z.object({
            abovePromptTokens: about(z.int().check(z.gte(1)), 'The size from which a prompt counts as long.'),
            ...baseRates(),
            ...cacheWriteRates(),
          }),
          'Other rates for long prompts.',
        ),
      }),
    })
    .check(
      z.refine(
        ({ cacheWrite, cacheWrite5m, cacheWrite1h }) =>
          (cacheWrite5m ?? cacheWrite) !== undefined && (cacheWrite1h ?? cacheWrite) !== undefined,
        'must be priced with `cacheWrite`, or with both `cacheWrite5m` and `cacheWrite1h`',
      ),
    );

const perModel = () =>
  openOptions({
    effortLevel: oneOf('The effort that this model starts with.', LASTING_EFFORT_LEVELS, LENIENT),
    maxEffortLevel: oneOf('The most effort for this model, in place of the general limit.', EFFORT_LEVELS, LENIENT),
    autoCompactWindow: about(
      z.union([choice({ auto: 'The size that suits the model.' }), compactionWindow()]),
      'The number of tokens at which conversations with this model are compacted.',
      LENIENT,
    ),
  });

export const model = {
  ...documented({
    model: () =>
      about(modelName(), 'The model that sessions start with. `--model` and `ANTHROPIC_MODEL` outrank it.', {
        page: 'settings-reference#model',
      }),
    advisorModel: () =>
      about(
        modelName(),
        'The model that Claude may consult through the advisor tool. Without it there is no advisor.',
        { page: 'advisor' },
      ),
    fallbackModel: () =>
      about(
        z.array(modelName()),
        'Models to try in turn when the main one is overloaded or unavailable. Lists of several files do not add up.',
        { merge: { kind: 'replace' } },
      ),
    availableModels: () =>
      about(
        policyList(modelName()),
        'The only models that can be chosen: families, version prefixes or full ids. An empty list leaves just the default model.',
        { merge: { kind: 'managed-replaces' }, failsTo: [] },
      ),
    enforceAvailableModels: () =>
      nullableToggle('Holds the default model to `availableModels` as well.', { ...OFF, failsTo: true }),
    modelOverrides: () =>
      about(
        z.record(modelName(), z.string()),
        'For each Anthropic model id, the id that your provider knows it by, such as a Bedrock inference profile.',
      ),
    effortLevel: () =>
      oneOf(
        'How hard the model thinks when a session starts. `max` cannot be saved here.',
        LASTING_EFFORT_LEVELS,
        LENIENT,
      ),
    alwaysThinkingEnabled: () => toggle('Lets models think before they answer, where that can be switched off.', ON),
    showThinkingSummaries: () => toggle('Shows summaries of what the model thought.'),
    fastMode: () => toggle('Starts sessions in fast mode, which answers sooner at a higher price.', OFF),
    fastModePerSessionOptIn: () =>
      nullableToggle('Starts every session with fast mode off, whatever `fastMode` says.', { ...OFF, failsTo: true }),
    ultracode: () =>
      toggle('Has Claude plan a workflow of agents for every sizeable task, unasked.', { ...OFF, ...LENIENT }),
    switchModelsOnFlag: () =>
      toggle('Carries on with another model when a safety check flags a message. Otherwise the session pauses.', ON),
    language: () => text('The language of answers and of dictation, such as `japanese`.'),
    outputStyle: () =>
      about(nameOf('output-style'), 'The name of the output style that sets the role and tone of Claude.'),
  }),
  availableModelsMatch: () =>
    oneOf(
      'Whether a model id in `availableModels` also admits later versions.',
      {
        prefix: 'An id admits every id that starts with it.',
        exact: 'An id admits that version alone. A family name still admits the family.',
      },
      { ...MANAGED_ONLY, ...LENIENT, default: 'prefix', failsTo: 'exact' },
    ),
  deniedModels: () =>
    about(
      policyList(modelName()),
      'Families or versions that nobody can choose, even if `availableModels` lists them.',
      { ...MANAGED_ONLY, ...LENIENT },
    ),
  lockedEffortLevel: () =>
    oneOf('An effort that no command, flag, skill or agent can change.', LASTING_EFFORT_LEVELS, {
      ...MANAGED_ONLY,
      ...LENIENT,
    }),
  maxEffortLevel: () =>
    oneOf('The most effort that any model gets. The lowest limit of any file holds.', EFFORT_LEVELS, {
      ...LENIENT,
      ...strictest(...Object.keys(EFFORT_LEVELS)),
    }),
  modelSettings: () =>
    about(z.record(modelName(), lenient(perModel())), 'Effort and compaction for single models, by model id.', LENIENT),
  modelPicker: () =>
    about(
      z.object({
        options: about(z.array(lenient(pickerRow())), 'The rows, in the order shown.'),
        ...optional({ replaceBuiltInOptions: toggle('Hides the usual rows, except Default.', { ...OFF, ...LENIENT }) }),
      }),
      'Rows of your own for the `/model` menu.',
      { ...NOT_FROM_REPOSITORY, ...LENIENT, merge: { kind: 'replace' } },
    ),
  modelPricing: () =>
    about(
      options({
        multiplier: about(
          z.number().check(z.gt(0), z.lte(10)),
          'A factor on every cost: `0.8` is a fifth off.',
          LENIENT,
        ),
        overrides: about(
          z.record(modelName(), lenient(priceList())),
          'The rates of single models, by model id.',
          LENIENT,
        ),
      }),
      'Your contracted prices, which Claude Code then uses for the costs that it reports.',
      { ...MANAGED_ONLY, ...LENIENT },
    ),
  promptCacheTtl: () => oneOf('How long the prompt of the main conversation stays cached.', CACHE_LIFETIMES, LENIENT),
  subagentPromptCacheTtl: () =>
    oneOf(
      'How long the prompts of subagents, workflows and background requests stay cached.',
      CACHE_LIFETIMES,
      LENIENT,
    ),
};
