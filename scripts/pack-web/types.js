// The elements' types for the DOM, React and Vue, and their manifest for editors.

const quote = JSON.stringify;
const lines = (items, line) => items.map(line).join("\n");
const pascalCase = (name) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
const typeOf = ({ name, type }) => `TypeOf<${quote(name)}, ${type}>`;
const eventType = (event) => `CustomEvent<EventDetails[${quote(event)}]>`;

function elementTypes({ name, description, attributes, events, isFormField }) {
  const properties = attributes.filter(({ property }) => property);
  const attribute = (key, each) => `  ${quote(key)}?: ${typeOf(each)} | undefined;`;
  const listener = (key, event) =>
    `  ${quote(key)}?: ((event: ${eventType(event)}) => void) | undefined;`;
  return `/** ${description} */
export interface ${name} extends HTMLElement${isFormField ? ", FormField" : ""} {
${lines(properties, (each) => `  ${each.property}: ${typeOf(each)} | null | undefined;`)}
}
interface ${name}InReact {
${lines(attributes, (each) => attribute(each.name, each))}
${lines(events, (event) => listener(`on${event}`, event))}
}
interface ${name}InVue {
${lines(attributes, (each) =>
  attribute(
    each.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    each,
  ),
)}
${lines(events, (event) => listener(`on${pascalCase(event)}`, event))}
}`;
}

export function declarations(elements) {
  return `// An app has React or Vue, and the lines about the other must not fail its check.
// @ts-ignore
import type * as React from "react";
// @ts-ignore
import type * as Vue from "vue";
import type { EventDetails, FormField, RichProperties } from "./api.js";

export type { EventDetails };
export type RookeryEventMap = { [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]> };

type TypeOf<Name, Plain> = Name extends keyof RichProperties ? RichProperties[Name] : Plain;
type ReactProps<Element, Own> = Own & Omit<React.DetailedHTMLProps<React.HTMLAttributes<Element>, Element>, keyof Own>;
type VueComponent<Element, Own> = new () => Element & { $props: Own & Omit<Vue.HTMLAttributes, keyof Own> & Vue.PublicProps };

${lines(elements, elementTypes)}

declare global {
  interface HTMLElementTagNameMap {
${lines(elements, ({ tag, name }) => `    ${quote(tag)}: ${name};`)}
  }
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends RookeryEventMap {}
}

// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
${lines(elements, ({ tag, name }) => `      ${quote(tag)}: ReactProps<${name}, ${name}InReact>;`)}
    }
  }
}

// @ts-ignore
declare module "vue" {
  interface GlobalComponents {
${lines(elements, ({ tag, name }) => `    ${quote(tag)}: VueComponent<${name}, ${name}InVue>;`)}
  }
}
`;
}

/** In the format of custom-elements-manifest 2.1. */
export function manifest(elements) {
  const moduleOf = ({ tag, name, description, attributes, events }) => ({
    kind: "javascript-module",
    path: `elements/${tag}.js`,
    declarations: [
      {
        kind: "class",
        customElement: true,
        name,
        tagName: tag,
        description,
        attributes: attributes.map((each) => ({
          name: each.name,
          fieldName: each.property,
          type: { text: each.type },
        })),
        members: attributes
          .filter(({ property }) => property)
          .map((each) => ({
            kind: "field",
            name: each.property,
            attribute: each.name,
            type: { text: each.type },
          })),
        events: events.map((event) => ({ name: event, type: { text: eventType(event) } })),
      },
    ],
    exports: [{ kind: "custom-element-definition", name: tag, declaration: { name } }],
  });
  return { schemaVersion: "2.1.0", modules: elements.map(moduleOf) };
}
