// Learns each element's attributes and events from the source, by loading its class in Node.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ELEMENTS } from "../build/widgets.js";
import { ROOT } from "../project.js";

/** Lit's build for Node brings `customElements`. This is what else our modules touch as they load. */
const BROWSER_STUBS = `const document = { getElementById() {} };
  class HTMLElement {} class ResizeObserver {} class IntersectionObserver {}`;

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The events that a source and all that it imports can emit. */
function eventsOf(source, inputs) {
  const files = new Set([source]);
  for (const file of files) for (const { path } of inputs[file]?.imports ?? []) files.add(path);
  const code = [...files]
    .filter((path) => path.startsWith("src/web/"))
    .map(read)
    .join("\n");
  return [
    ...new Set(Array.from(code.matchAll(/\.emit\(\s*"([\w-]+)"/g), ([, name]) => name)),
  ].sort();
}

/** Each attribute, with the reactive property behind it. `theme` is read by the styles alone. */
function attributesOf({ elementProperties }) {
  const attributes = [...elementProperties]
    .filter(([, { state, attribute }]) => !state && attribute !== false)
    .map(([property, { attribute = property.toLowerCase(), type }]) => ({
      name: attribute,
      property,
      type: { Boolean: "boolean", Number: "number" }[type?.name] ?? "string",
    }));
  return [...attributes, { name: "theme", type: '"light" | "dark"' }];
}

/** `scratch` is a folder to work in. */
export async function describeElements(scratch) {
  const sources = Object.values(ELEMENTS).map((source) => `src/web/${source}`);
  const outfile = join(scratch, "classes.mjs");
  const { metafile } = await build({
    absWorkingDir: ROOT,
    stdin: { contents: sources.map((path) => `import "./${path}";`).join("\n"), resolveDir: ROOT },
    banner: { js: BROWSER_STUBS },
    platform: "node",
    format: "esm",
    bundle: true,
    loader: { ".css": "text" },
    metafile: true,
    outfile,
  });
  await import(pathToFileURL(outfile));
  return Object.keys(ELEMENTS).map((tag, index) => {
    const element = customElements.get(tag);
    const summary =
      new RegExp(`\`<${tag}>\`: (.*?)\\s*\\*/`, "s").exec(read(sources[index]))?.[1] ?? "";
    return {
      tag,
      name: `${tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}Element`,
      description: summary.replace(/\s*\n\s*\*/g, "").replace(/^./, (first) => first.toUpperCase()),
      attributes: attributesOf(element),
      events: eventsOf(sources[index], metafile.inputs),
      isFormField: element.formAssociated === true,
    };
  });
}
