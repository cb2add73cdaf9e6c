#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };

interface Command {
  /** Printed for `--help`. */
  usage: string;
  /** Throws an error whose message is fit to show. */
  run(args: string[]): Promise<void>;
}

// Loaded on demand, so that reading a calendar does not pay for the server's start-up.
const COMMANDS: Record<string, { summary: string; load(): Promise<Command> }> = {
  serve: { summary: 'Serve the app', load: () => import('./serve.ts') },
  demo: { summary: 'Serve the app on throwaway data, with sample accounts', load: () => import('./demo.ts') },
  admin: { summary: 'Make an admin, or print a password reset link', load: () => import('./admin.ts') },
  backup: { summary: 'Copy the whole database to a file', load: () => import('./backup.ts') },
  restore: { summary: 'Fill an empty database from a backup', load: () => import('./restore.ts') },
  busy: { summary: "Print a calendar file's busy time", load: () => import('./busy.ts') },
};

const USAGE = `Usage: bientot COMMAND [options]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)
  .join('\n')}

Each command has --help. bientot --version prints the version.`;

const asksForHelp = (arg: string) => arg === '--help' || arg === '-h';

async function main([name = '--help', ...args]: string[]): Promise<void> {
  if (asksForHelp(name)) return console.log(USAGE);
  if (name === '--version') return console.log(manifest.version);
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw new Error(`there is no command "${name}". Try: ${Object.keys(COMMANDS).join(', ')}`);
  const command = await entry.load();
  if (args.some(asksForHelp)) return console.log(command.usage);
  await command.run(args);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  const [cause] = (error instanceof Error ? error.message : String(error)).split('\n');
  console.error(`bientot: ${cause}`);
  process.exitCode = 1;
});
