import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from './generate/json-schemas';
import { referencePages } from './generate/reference-pages';
import { rulePages } from './generate/rule-pages';
import { inProject } from './project';

/** Each folder holds generated files and nothing else. */
const FOLDERS = { 'schemas/json': jsonSchemas(), 'docs/rules': rulePages(), 'docs/reference': referencePages() };

const onlyCheck = process.argv.includes('--check');

for (const [folder, files] of Object.entries(FOLDERS)) {
  mkdirSync(inProject(folder), { recursive: true });
  const present = new Map(
    readdirSync(inProject(folder)).map((name) => [name, readFileSync(inProject(folder, name), 'utf8')]),
  );
  for (const name of new Set([...files.keys(), ...present.keys()])) {
    const text = files.get(name);
    if (text === present.get(name)) continue;
    if (onlyCheck) {
      console.error(`${folder}/${name} is stale: run \`npm run generate\`.`);
      process.exitCode = 1;
    } else if (text === undefined) rmSync(inProject(folder, name));
    else writeFileSync(inProject(folder, name), text);
  }
}
