import {
  BEHAVIORS,
  destinations,
  isWritable,
  plain,
  RULE_LISTS,
  settingKeys,
  shortPath,
  type Change,
  type Configuration,
  type Item,
} from '#core/index';
import { capitalized } from '#core/text/wording';
import type { ChangeReply, Choice, Wish } from '#protocol';

type Next = { change: Change } | ChangeReply;

/** The change that a wish stands for, or the first thing that it leaves open. `item` is the wish's row. */
export function changeOrQuestion(configuration: Configuration, wish: Wish, item: Item | undefined): Next {
  if (wish.action === 'add-rule') return addRule(configuration, { behavior: item?.behavior, ...wish });
  if (wish.action === 'add-setting') return addSetting(configuration, wish);
  if (wish.action === 'set-permission' && item?.rule) return setPermission(configuration, wish, item);
  const entry = item?.written;
  if (!entry || !isWritable(entry.scope)) return { kind: 'refusal', message: 'That entry is gone, or is read-only.' };
  if (wish.action === 'remove') return { change: { kind: 'remove', entry } };
  const { scope, behavior } = wish;
  if (scope ?? behavior) return { change: { kind: 'move', entry, scope: scope ?? entry.scope, behavior } };
  const scopes = scopeChoices(configuration).filter(({ answer }) => answer.scope !== entry.scope);
  const lists = item.behavior ? LIST_CHOICES.filter(({ answer }) => answer.behavior !== item.behavior) : [];
  return { kind: 'pick', title: 'Move to', choices: [...scopes, ...lists] };
}

function addRule(configuration: Configuration, { behavior, rule, scope }: Wish): Next {
  if (!behavior) return { kind: 'pick', title: 'Add a rule to', choices: LIST_CHOICES };
  if (rule === undefined) {
    const prompt = 'For example Bash(npm test *), Read(.env), WebFetch(domain:example.com) or mcp__server__tool.';
    return { kind: 'input', title: `New ${behavior} rule`, prompt, field: 'rule' };
  }
  return scope ? { change: { kind: 'add-rule', rule, behavior, scope } } : whichScope(configuration);
}

/** A tool that has a rule of its own keeps it, in another list. */
function setPermission(configuration: Configuration, wish: Wish, { label, rule, written: entry }: Item): Next {
  const { behavior } = wish;
  if (!behavior) return { kind: 'pick', title: `When Claude calls ${label}`, choices: LIST_CHOICES };
  return entry && isWritable(entry.scope)
    ? { change: { kind: 'move', entry, scope: entry.scope, behavior } }
    : addRule(configuration, { ...wish, rule });
}

function addSetting(configuration: Configuration, { key, value, scope }: Wish): Next {
  const keys = settingKeys();
  const setting = keys.find(({ name }) => name === key);
  if (!setting) {
    const choices = keys.map(({ name, help }) => choice(name, help, { key: name }));
    return { kind: 'pick', title: 'Add a setting', choices };
  }
  const { name, help = '', expects, read } = setting;
  if (value === undefined) {
    const choices = setting.choices.map(([text, detail]) => choice(text, detail, { value: text }));
    return choices.length > 0
      ? { kind: 'pick', title: name, choices }
      : { kind: 'input', title: name, prompt: `${plain(help)} Type ${expects}.`, field: 'value' };
  }
  if (!scope) return whichScope(configuration);
  return { change: { kind: 'add-setting', path: name.split('.'), value: read(value), scope } };
}

const choice = (label: string, help: string | undefined, answer: Choice['answer']): Choice => ({
  label,
  detail: help && plain(help),
  answer,
});

const LIST_CHOICES = BEHAVIORS.map((behavior) =>
  choice(capitalized(behavior), RULE_LISTS[behavior].help, { behavior }),
);

const scopeChoices = (configuration: Configuration): Choice[] =>
  destinations(configuration).map(({ scope, file, audience }) => ({
    ...choice(`${capitalized(scope)} settings`, audience, { scope }),
    description: shortPath(configuration, file),
  }));

const whichScope = (configuration: Configuration): ChangeReply => ({
  kind: 'pick',
  title: 'Save it in',
  choices: scopeChoices(configuration),
});
