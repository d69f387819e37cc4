import { CommanderError, Option, Command as Parser } from "commander";
import { version } from "../../package.json";
import { type Command, EXIT, type Flag, messageOf } from "./command.ts";
import { printable } from "./terminal/printable.ts";

interface Entry {
  readonly name: string;
  readonly summary: string;
  /** Lazy, so that no command pays for another's dependencies. */
  load(): Promise<{ command: Command }>;
}

const COMMANDS: readonly Entry[] = [
  {
    name: "play",
    summary: "Play chess with a friend here, against the computer, or online",
    load: () => import("./commands/play.ts"),
  },
  {
    name: "join",
    summary: "Play or watch the online game behind a link",
    load: () => import("./commands/join.ts"),
  },
  {
    name: "serve",
    summary: "Run the whole service on this machine",
    load: () => import("./commands/serve.ts"),
  },
  {
    name: "import",
    summary: "Add the games of PGN files to a server's history",
    load: () => import("./commands/import.ts"),
  },
  {
    name: "export",
    summary: "Write a server's games as PGN",
    load: () => import("./commands/export.ts"),
  },
  {
    name: "backup",
    summary: "Write a server's whole club to one file",
    load: () => import("./commands/backup.ts"),
  },
  {
    name: "restore",
    summary: "Restore a backup on an empty server",
    load: () => import("./commands/restore.ts"),
  },
  {
    name: "review",
    summary: "Mark the mistakes in the games of a PGN file",
    load: () => import("./commands/review.ts"),
  },
  {
    name: "puzzles",
    summary: "Find puzzles in the games of a PGN file",
    load: () => import("./commands/puzzles.ts"),
  },
  {
    name: "uci",
    summary: "Run the computer opponent as a UCI engine",
    load: () => import("./commands/uci.ts"),
  },
  {
    name: "perft",
    summary: "Count the move sequences of a given length, to test the rules",
    load: () => import("./commands/perft.ts"),
  },
];

/** Marks the errors whose message and exit code we chose. */
const OURS = "rookery";

/** Runs the `rookery` command and resolves to its exit code. */
export async function main(args: readonly string[]): Promise<number> {
  if (args[0] === "help") return main([...args.slice(1, 2), "--help"]);
  const program = new Parser("rookery")
    .version(version, "-v, --version", "Show the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand(false)
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  let exitCode: number = EXIT.ok;
  let name = program.name();
  try {
    for (const entry of COMMANDS) {
      const parser = program.command(entry.name).description(entry.summary);
      if (entry.name !== args[0]) continue;
      name += ` ${entry.name}`;
      const { command } = await entry.load();
      declare(parser, command).action(async () => {
        const flags = parser.options.map((o) => [o.name(), parser.opts()[o.attributeName()]]);
        const result = await command.run(Object.fromEntries(flags), parser.args);
        if (!result.ok) throw new CommanderError(result.error.exitCode, OURS, result.error.message);
        exitCode = result.value;
      });
    }
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      if (process.env.ROOKERY_DEBUG) throw error;
      complain(`Unexpected error: ${messageOf(error)} (ROOKERY_DEBUG=1 shows where.)`);
      return EXIT.failed;
    }
    // Commander also throws once it has shown the help or the version.
    if (error.exitCode === EXIT.ok) return EXIT.ok;
    const isOurs = error.code === OURS;
    const message = isOurs ? error.message : `${error.message.replace(/^error: |\.$/g, "")}.`;
    const isUsage = !isOurs || error.exitCode === EXIT.usage;
    complain(isUsage ? `${message} See ${name} --help.` : message);
    return isUsage ? EXIT.usage : error.exitCode;
  }
}

function declare(parser: Parser, { operands = [], flags, notes }: Command): Parser {
  for (const operand of operands) parser.argument(`<${operand}>`);
  for (const [name, flag] of Object.entries(flags)) parser.addOption(optionOf(name, flag));
  return notes ? parser.addHelpText("after", `\n${notes}`) : parser;
}

function optionOf(name: string, flag: Flag): Option {
  if (!flag.value) return new Option(`--${name}`, flag.help);
  const refusal = (why: string) => new CommanderError(EXIT.usage, OURS, `--${name} ${why}.`);
  return new Option(`--${name} <${flag.value}>`, flag.help)
    .default(flag.default)
    .makeOptionMandatory(flag.required === true)
    .argParser((text) => {
      // Commander would take the next flag for this one's value.
      if (!text || /^--\w/.test(text)) throw refusal("needs a value");
      const value = flag.reader ? flag.reader.read(text) : text;
      if (value === undefined) throw refusal(`must be ${flag.reader?.rule}`);
      return value;
    });
}

/** Messages quote what the user typed, which must neither break the line nor drive the terminal. */
function complain(message: string): void {
  console.error(`rookery: ${printable(message)}`);
}
