import { join } from "node:path";
import { launch } from "../bin/launcher/launch.js";
import { stopWithNpm } from "../bin/launcher/tether.js";
import { build } from "./build/index.js";
import { ROOT } from "./project.js";

stopWithNpm();
await build();
const { code } = await launch([join(ROOT, "test/screenshots/main.ts")]);
process.exitCode = code;
