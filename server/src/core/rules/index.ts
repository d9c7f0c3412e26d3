import type { Rule } from './rule';
import { duplicateKey } from './syntax/duplicate-key';
import { invalidSyntax } from './syntax/invalid-syntax';
import { unreadFrontmatter } from './syntax/unread-frontmatter';
import { unreadableFile } from './syntax/unreadable-file';
import { valueCutShort } from './syntax/value-cut-short';
import { deprecatedKey } from './shape/deprecated-key';
import { ignoredKey } from './shape/ignored-key';
import { invalidValue } from './shape/invalid-value';
import { misplacedKey } from './shape/misplaced-key';
import { misspelledKey } from './shape/misspelled-key';
import { unknownKey } from './shape/unknown-key';
import { unknownModel } from './shape/unknown-model';
import { unknownRuleCode } from './shape/unknown-rule-code';
import { unknownValue } from './shape/unknown-value';
import { deadCommandPattern } from './permissions/dead-command-pattern';
import { deadDomainPattern } from './permissions/dead-domain-pattern';
import { deadPathPattern } from './permissions/dead-path-pattern';
import { malformedRule } from './permissions/malformed-rule';
import { unknownMcpTool } from './permissions/unknown-mcp-tool';
import { unknownTool } from './permissions/unknown-tool';
import { unusedPattern } from './permissions/unused-pattern';
import { wholeToolOnly } from './permissions/whole-tool-only';
import { broadGrant } from './permissions/broad-grant';
import { duplicateRule } from './permissions/duplicate-rule';
import { failedPermissionTest } from './permissions/failed-permission-test';
import { invalidPermissionTest } from './permissions/invalid-permission-test';
import { lockedOutRule } from './permissions/locked-out-rule';
import { redundantRule } from './permissions/redundant-rule';
import { shadowedRule } from './permissions/shadowed-rule';
import { deadCondition } from './hooks/dead-condition';
import { deadMatcher } from './hooks/dead-matcher';
import { unsupportedHandler } from './hooks/unsupported-handler';
import { misplacedFile } from './files/misplaced-file';
import { committedSecret } from './files/committed-secret';
import { reservedName } from './files/reserved-name';
import { unknownName } from './references/unknown-name';
import { missingScript } from './references/missing-script';
import { unrunnableScript } from './references/unrunnable-script';
import { commandWithArguments } from './references/command-with-arguments';
import { unexpandedVariable } from './references/unexpanded-variable';
import { deadImport } from './references/dead-import';
import { missingLinkedFile } from './references/missing-linked-file';
import { conflictingFields } from './components/conflicting-fields';
import { deadGlob } from './components/dead-glob';
import { longDescription } from './components/long-description';
import { nameClash } from './components/name-clash';
import { deadPlaceholder } from './bodies/dead-placeholder';
import { shiftedArgument } from './bodies/shifted-argument';
import { blockedInlineCommand } from './bodies/blocked-inline-command';
import { deadComponentPath } from './plugins/dead-component-path';
import { deadPluginEntry } from './plugins/dead-plugin-entry';

const CLAUDE_RULES: readonly Rule[] = [
  duplicateKey,
  invalidSyntax,
  unreadFrontmatter,
  unreadableFile,
  valueCutShort,
  deprecatedKey,
  ignoredKey,
  invalidValue,
  misplacedKey,
  misspelledKey,
  unknownKey,
  unknownModel,
  unknownValue,
  deadCommandPattern,
  deadDomainPattern,
  deadPathPattern,
  malformedRule,
  unknownMcpTool,
  unknownTool,
  unusedPattern,
  wholeToolOnly,
  broadGrant,
  duplicateRule,
  failedPermissionTest,
  invalidPermissionTest,
  lockedOutRule,
  redundantRule,
  shadowedRule,
  deadCondition,
  deadMatcher,
  unsupportedHandler,
  misplacedFile,
  committedSecret,
  reservedName,
  unknownName,
  missingScript,
  unrunnableScript,
  commandWithArguments,
  unexpandedVariable,
  deadImport,
  missingLinkedFile,
  conflictingFields,
  deadGlob,
  longDescription,
  nameClash,
  deadPlaceholder,
  shiftedArgument,
  blockedInlineCommand,
  deadComponentPath,
  deadPluginEntry,
];

export const RULES: readonly Rule[] = [...CLAUDE_RULES, unknownRuleCode(CLAUDE_RULES)];
