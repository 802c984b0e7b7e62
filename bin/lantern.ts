#!/usr/bin/env node
// The one place where the gateway and the studio are put together.
import { runCli } from '#server/cli/run-cli.ts';
import { createStudio } from '#studio/server/create-studio.ts';

process.exit(await runCli(process.argv.slice(2), createStudio));
