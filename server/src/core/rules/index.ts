import type { Rule } from './rule';
import { invalidSyntax } from './syntax/invalid-syntax';
import { unreadableFile } from './syntax/unreadable-file';

export const RULES: readonly Rule[] = [unreadableFile, invalidSyntax];
