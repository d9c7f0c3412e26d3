import * as z from 'zod/mini';
import { valueOf } from '../syntax/tree';
import { requirementOf } from './requirement';
import { writtenAt, type Site } from './site';

/** A value that its schema rejects. */
export type ShapeFault =
  /** `requirement` completes a sentence about the value: "must be a number". */
  | { readonly kind: 'bad-value'; readonly site: Site; readonly requirement: string }
  /** `site` is the object that lacks the key. */
  | { readonly kind: 'missing-key'; readonly site: Site; readonly key: string }
  | { readonly kind: 'rejected-key'; readonly site: Site; readonly requirement?: string };

export function validate(site: Site): ShapeFault[] {
  const { shape, node } = site;
  if (!shape || site.discard === 'repeated') return [];
  if (shape.kind === 'object' && shape.isTable && node.kind === 'object') {
    const missing = shape.required.filter((key) => !writtenAt(site, key));
    return [...missing.map((key) => ({ kind: 'missing-key', site, key }) as const), ...site.children.flatMap(validate)];
  }
  const faults = z.safeParse(shape.schema, valueOf(node)).error?.issues.flatMap((issue) => locate(site, issue)) ?? [];
  // One value can fail several checks at once.
  return faults.filter((fault, index) => fault.kind !== 'bad-value' || fault.site !== faults[index - 1]?.site);
}

function locate(checked: Site, issue: z.core.$ZodIssue): ShapeFault[] {
  let site = checked;
  for (const step of issue.path) {
    const child = typeof step === 'number' ? site.children[step] : writtenAt(site, String(step));
    if (child) site = child;
    else if (typeof step === 'string' && site.node.kind === 'object') return [{ kind: 'missing-key', site, key: step }];
  }
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .flatMap((key) => writtenAt(site, key) ?? [])
      .map((each) => ({ kind: 'rejected-key', site: each }));
  }
  if (issue.code === 'invalid_key') {
    const requirement = issue.issues.find(({ message }) => message.startsWith('must '))?.message;
    return [{ kind: 'rejected-key', site, requirement }];
  }
  // zod reports every option of a union; only the one that was meant is of interest.
  const withinOption = issue.code === 'invalid_union' && site !== checked ? validate(site) : [];
  return withinOption.length > 0
    ? withinOption
    : [{ kind: 'bad-value', site, requirement: requirementOf(site, issue) }];
}
