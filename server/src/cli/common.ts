import { Option, type Command } from 'commander';
import { Workspace } from '#core/index';
import { diskHost } from '../host/disk';
import { toCorePath } from '../host/native-paths';
import type { PlaceOverrides } from '../host/places';

export const EXIT_FINDINGS = 1;
export const EXIT_MISUSE = 2;

export const withPlaceOptions = (program: Command): Command =>
  program
    .option('--home <dir>', 'use this folder in place of your home folder')
    .option('--managed-dir <dir>', 'use this folder in place of the one for managed policy');

/** The first format is the default. */
export const formatOption = (formats: readonly string[]): Option =>
  new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);

/** Says what went wrong, and lets the command run to its end. */
export function fail(message: string): void {
  console.error(message);
  process.exitCode = EXIT_FINDINGS;
}

/** The files of this machine, with Claude Code taken to start in the current folder. */
export const openWorkspace = (command: Command): Workspace =>
  new Workspace(diskHost(command.optsWithGlobals<PlaceOverrides>()), toCorePath('.'));
