import { bundle } from "../build/bundle.js";

/** The OpenAPI document, generated from the routes as they are now. */
export async function openApi() {
  const [{ text: code }] = await bundle({
    entryPoints: ["src/server/openapi.ts"],
    // The Worker's own import of the last document, which need not exist yet.
    external: ["*/openapi.json"],
  });
  const { generateOpenApi } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return [{ name: "openapi.json", text: JSON.stringify(generateOpenApi()) }];
}
