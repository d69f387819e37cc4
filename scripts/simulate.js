import { join } from "node:path";
import { launch } from "../bin/launcher/launch.js";
import { stopWithNpm } from "../bin/launcher/tether.js";
import { ROOT } from "./project.js";
import { writeTexts } from "./texts/write.js";

stopWithNpm();
writeTexts();
const { code } = await launch([join(ROOT, "test/simulation/main.ts"), ...process.argv.slice(2)]);
process.exitCode = code;
