#!/usr/bin/env node
// The one place where the gateway and the studio are put together.
import { runCli } from '#server/cli/run-cli.ts';

const loadStudio = async () => (await import('#studio/server/create-studio.ts')).createStudio;

process.exit(await runCli(process.argv.slice(2), loadStudio));
