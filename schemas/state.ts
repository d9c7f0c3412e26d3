import * as z from 'zod/mini';
import { about, openOptions, withFacts, type Schema } from './facts';
import { mcpServers } from './mcp';

/** Claude Code starts whatever these keys hold. */
const lenient = <S extends Schema>(schema: S, help: string) => about(schema, help, { faultCosts: 'value' });

const serverNames = () => z.array(withFacts(z.string(), { subject: 'mcp-server' }));

const project = () =>
  openOptions({
    mcpServers: lenient(mcpServers(), 'MCP servers for you alone, in this project.'),
    hasTrustDialogAccepted: lenient(
      z.boolean(),
      "Whether you trust the folder. Until you do, the project's allow rules do not apply.",
    ),
    disabledMcpServers: lenient(serverNames(), 'Servers of any scope that you switched off in this project.'),
    enabledMcpjsonServers: lenient(serverNames(), 'The servers in `.mcp.json` that you approved.'),
    disabledMcpjsonServers: lenient(serverNames(), 'The servers in `.mcp.json` that you rejected.'),
    hasClaudeMdExternalIncludesApproved: lenient(
      z.boolean(),
      "Whether the project's memory files may import files from outside it.",
    ),
  });

/** The part of `~/.claude.json` that is configuration. The rest is Claude Code's own record, and private. */
export const state = () =>
  withFacts(
    openOptions({
      mcpServers: lenient(mcpServers(), 'MCP servers for all your projects.'),
      projects: lenient(
        z.record(z.string(), lenient(project(), 'What you have chosen for this project.')),
        'Your choices for each project, by its absolute path.',
      ),
    }),
    { page: 'mcp#mcp-installation-scopes' },
  );
