import * as z from 'zod/mini';
import { CLAUDE_CODE_VERSION, docsUrl } from '#schemas/catalog/version';
import { factsOf } from '#schemas/facts';
import { FILE_KINDS } from '#schemas/files';

export function jsonSchemas(): Map<string, string> {
  const files = new Map<string, string>();
  for (const [kind, { schema }] of Object.entries(FILE_KINDS)) {
    // Ours describes only the few keys of Claude Code's state file that we read.
    if (!schema || kind === 'state') continue;
    const converted = z.toJSONSchema(schema(), { target: 'draft-7', io: 'input', reused: 'ref', override: annotate });
    const title = `${kind}, as of Claude Code ${CLAUDE_CODE_VERSION}`;
    files.set(`${kind}.schema.json`, `${JSON.stringify({ title, ...converted }, null, 1)}\n`);
  }
  return files;
}

function annotate({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: z.core.$ZodType;
  jsonSchema: z.core.JSONSchema.BaseSchema;
}): void {
  const { help, page, choices, deprecated, default: fallback } = factsOf(zodSchema);
  if (help) jsonSchema.description = page ? `${help}\n${docsUrl(page)}` : help;
  if (fallback !== undefined) jsonSchema.default = fallback;
  if (deprecated) jsonSchema.deprecationMessage = deprecated;
  if (choices && jsonSchema.enum)
    jsonSchema.enumDescriptions = jsonSchema.enum.map((value) => choices[String(value)] ?? '');
  else if (choices && jsonSchema.const === undefined) jsonSchema.examples = Object.keys(choices);
}
