import { bundle } from "./bundle.js";

/** What runs outside the Worker: the `rookery` command and the package's exports. */
export async function buildCli() {
  return (await Promise.all([buildCommand(), buildLibrary()])).flat();
}

/** Split, so that each subcommand loads only its own code. */
function buildCommand() {
  return bundle({
    entryPoints: ["src/cli/main.ts"],
    outdir: "dist/cli",
    platform: "node",
    target: "node20",
    splitting: true,
    // Commander is CommonJS, and loads Node's modules with `require`.
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    external: ["miniflare", "ws", "#launcher/*"],
  });
}

/** The source of each of the package's exports. Their types are in contract/: see scripts/contract.js. */
export const EXPORTS = {
  chess: "src/core/library.ts",
  computer: "src/core/study/library.ts",
  players: "src/core/players/index.ts",
  lucky: "src/core/lucky/index.ts",
  client: "src/client/index.ts",
};

export function buildLibrary(options = {}) {
  return bundle({
    entryPoints: {
      ...EXPORTS,
      "client-node": "src/client/node.ts",
      // In a file of its own, so that a bundler drops jschardet unless `decodePgn` is used.
      decode: "src/core/pgn/decode.ts",
    },
    outdir: "dist/library",
    platform: "neutral",
    target: "es2023",
    splitting: true,
    // Only these are installed with the package, so any other is bundled.
    external: ["jschardet", "ws", "node:*"],
    ...options,
  });
}
