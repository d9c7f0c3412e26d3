import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complete, hover, placeOf } from '#core/index';
import { ConfigDocument } from '#core/documents/document';
import { applyEdits } from '#core/text/span';
import { documentAt } from '#core/workspace/placement';
import { projectFiles } from '../../server/scripts/sample/project';
import { recorded } from '../support/cases';
import { workspaceOf } from '../support/fixture';

const WITH_HOOKS = `---
name: guard
description: >-
  Guards things.

allowed-tools: [Read, "Bash(git *)" ]
paths:
  - src/**
  
hooks:
  
  PreToolUse:
    
    - matcher: Bash
      
      hooks:
        - type: command
          
          command: ./check.sh
        
model: 
---
`;

const files = [
  { ...projectFiles, '.claude/skills/guard/SKILL.md': WITH_HOOKS },
  ...recorded('diagnostics').map((each) => each.files),
].flatMap((scenario) => {
  const workspace = workspaceOf({ files: scenario });
  return Object.keys(scenario).flatMap((path) => {
    const document = documentAt(workspace, workspace.disk.absolute(path));
    return document?.text ? { workspace, document } : [];
  });
});

test('any offset of any prefix of a file gets an answer whose edits fit the text', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...files),
      fc.nat(),
      fc.nat(),
      fc.boolean(),
      ({ workspace, document }, cut, at, atEnd) => {
        const text = document.text.slice(0, cut % (document.text.length + 1));
        const offset = atEnd ? text.length : at % (text.length + 1);
        workspace.setBuffer(document.file, text);
        const offered = complete(workspace, document.file, offset);
        const { span } = hover(workspace, document.file, offset, () => '') ?? { span: { start: offset, end: offset } };
        workspace.setBuffer(document.file, undefined);
        const misfits = [{ span }, ...offered].filter(
          (each) => each.span.start > offset || each.span.end < offset || each.span.end > text.length,
        );
        expect(misfits).toEqual([]);
      },
    ),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

/** Between the tokens of JSON, and on the empty lines and after the bare keys of YAML. */
function blankPlaces({ text, facts, frontmatter }) {
  if (facts.format === 'json') {
    return [...text.matchAll(/"(?:[^"\\]|\\.)*"|(\s+|(?<=[[{]))/g)].flatMap((match) =>
      match[1] === undefined ? [] : match.index + match[1].length,
    );
  }
  return [...text.slice(0, frontmatter?.end ?? 0).matchAll(/(?<=^ *|: )(?=\r?\n)|(?<= )(?=\])/gm)].map(
    ({ index }) => index,
  );
}

test('a suggestion at a blank place leaves a sound file sound', () => {
  const places = files
    .filter(({ document }) => document.syntax.faults.length === 0 && !/,\s*[\]}]/.test(document.text))
    .flatMap((file) => blankPlaces(file.document).map((offset) => ({ ...file, offset })));
  let accepted = 0;
  const staysSound = ({ workspace, document: { file, text }, offset }, choice) => {
    const offered = complete(workspace, file, offset);
    const chosen = offered[choice % offered.length];
    if (!chosen) return;
    accepted++;
    const edited = applyEdits(text, [...chosen.otherEdits, chosen]);
    expect(new ConfigDocument(file, placeOf(workspace, file), { text: edited }).syntax.faults, edited).toEqual([]);
  };
  for (const place of places.filter(({ document }) => document.text === WITH_HOOKS)) staysSound(place, 0);
  fc.assert(
    fc.property(fc.nat(places.length - 1), fc.nat(), (index, choice) => staysSound(places[index], choice)),
    {
      numRuns: 3 * fc.readConfigureGlobal().numRuns,
    },
  );
  expect(accepted).toBeGreaterThan(100);
});
