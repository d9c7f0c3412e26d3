import * as z from 'zod/mini';
import { PastLimit, valueOf, type Node } from '../syntax/tree';
import { perObject } from '../text/memo';
import { span } from '../text/span';
import { requirementOf } from './requirement';
import type { Shape } from './shape';
import { writtenAt, type Site } from './site';

/** A value that its schema rejects. */
export type ShapeFault =
  /** `requirement` completes a sentence about the value: "must be a number". */
  | { readonly kind: 'bad-value'; readonly site: Site; readonly requirement: string }
  /** `site` is the object that lacks the key. */
  | { readonly kind: 'missing-key'; readonly site: Site; readonly key: string }
  | { readonly kind: 'rejected-key'; readonly site: Site; readonly requirement?: string };

/** Throws `PastLimit`. */
export function validate(site: Site, faults: ShapeFault[] = []): ShapeFault[] {
  const { shape, node } = site;
  if (!shape || site.discard === 'repeated') return faults;
  if (shape.kind === 'object' && shape.isTable && node.kind === 'object') {
    for (const key of shape.required) if (!writtenAt(site, key)) faults.push({ kind: 'missing-key', site, key });
    for (const child of site.children) validate(child, faults);
    return faults;
  }
  const result = parse(shape, node);
  if (result.success) return faults;
  for (const fault of result.error.issues.flatMap((issue) => locate(site, issue))) {
    // One value can fail several checks at once.
    if (fault.kind !== 'bad-value' || fault.site !== faults.at(-1)?.site) faults.push(fault);
  }
  return faults;
}

function parse({ schema }: Shape, node: Node) {
  try {
    return z.safeParse(schema, valueOf(node));
  } catch (error) {
    // zod passes all the issues of a value as the arguments of one call.
    throw error instanceof RangeError ? new PastLimit(span(node.span.start), 'it has too many faults to list') : error;
  }
}

/** Every entry of a large object may have an issue. */
const fieldsOf = perObject(({ children }: Site) => new Map(children.map((child) => [child.key?.value, child])));

function locate(checked: Site, issue: z.core.$ZodIssue): ShapeFault[] {
  let site = checked;
  for (const step of issue.path) {
    const child = typeof step === 'number' ? site.children[step] : fieldsOf(site).get(String(step));
    if (child) site = child;
    else if (typeof step === 'string' && site.node.kind === 'object') return [{ kind: 'missing-key', site, key: step }];
  }
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .flatMap((key) => fieldsOf(site).get(key) ?? [])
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
