import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const SERVER = "src/server";

const sentence = /folders have an order.*?: (.*?)\./.exec(
  readFileSync("docs/architecture.md", "utf8"),
);
const order = Array.from(sentence[1].matchAll(/`(\w+)`/g), ([, folder]) => folder);

const folderOf = (path) => path.split("/")[0];

test("each of the server's folders imports only those before it in the architecture's order", () => {
  const files = readdirSync(SERVER, { recursive: true }).filter((path) => /\/.*\.ts$/.test(path));
  expect(new Set(files.map(folderOf))).toEqual(new Set(order));

  const upwards = files.flatMap((file) => {
    const imports = readFileSync(join(SERVER, file), "utf8").matchAll(/from "(\.[^"]+)"/g);
    const before = ["..", ...order.slice(0, order.indexOf(folderOf(file)) + 1)];
    return Array.from(imports, ([, path]) => join(dirname(file), path))
      .filter((target) => !before.includes(folderOf(target)))
      .map((target) => `${file} imports ${target}`);
  });
  expect(upwards).toEqual([]);
});
