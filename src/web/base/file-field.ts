import { html, nothing, type TemplateResult } from "lit";
import { icon } from "./icons.ts";

interface FileOptions {
  readonly name?: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly required?: boolean;
  readonly change?: (event: Event) => void;
}

/** The browser's own field lies unseen on top, since its words are not in the page's language. */
export function fileField(label: string, options: FileOptions): TemplateResult {
  const { name, accept, multiple, required, change } = options;
  const showNames = (event: Event): void => {
    change?.(event);
    const { files, form, previousElementSibling: shown } = event.target as HTMLInputElement;
    const names = Array.from(files ?? [], (file) => file.name);
    shown?.setAttribute("data-names", names.join(", "));
    form?.addEventListener("reset", () => shown?.removeAttribute("data-names"), { once: true });
  };
  return html`<label><span class="caption">${label}</span>
    <span class="input picker" part="input">${icon("folder")}<span dir="ltr" aria-hidden="true"></span>
      <input type="file" name=${name ?? nothing} accept=${accept ?? nothing} ?multiple=${multiple}
        ?required=${required} @change=${showNames} /></span></label>`;
}
