import { html } from "lit";
import type { MemberLink } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { fill } from "../base/language.ts";
import type { Desk } from "./desk.ts";

export function showMemberLinks(desk: Desk, links: readonly MemberLink[]): void {
  const { locale } = desk.words;
  // The page then opens in the desk's language, whatever the member's phone is set to.
  const inLanguage = (url: string): string =>
    locale === "en" ? url : url.replace("#", `?lang=${locale}#`);
  desk.showLinks(
    links.map(({ member: { id, name, bot }, token, url, code }) => ({
      key: id,
      name,
      url: bot ? token : inLanguage(url),
      code: bot ? undefined : code,
    })),
  );
}

export function forgetLink(desk: Desk, member: string): void {
  desk.links = desk.links.filter(({ key }) => key !== member);
}

/** Gives each member a new link, after asking whether it replaces her old ones or joins them. */
export function issueLinks(desk: Desk, members: readonly { id: string; name: string }[]): void {
  const words = desk.words.links;
  const count = members.length;
  /** After a failure, trying again goes on from here. */
  let made = 0;
  desk.ask({
    title: count === 1 ? fill(words.for, members[0]) : words.forMany({ count }),
    body: () => html`<fieldset><legend class="caption">${words.old}</legend>
      <label class="check"><input type="radio" name="old" value="replace" checked />${words.replace}</label>
      <label class="check"><input type="radio" name="old" value="keep" />${words.addDevice}</label>
    </fieldset>`,
    action: words.make,
    act: async (field, { report }) => {
      for (const { id } of members.slice(made)) {
        if (field("old") === "replace") {
          const revoked = await desk.members.revokeTokens(id);
          if (!revoked.ok) return revoked;
          forgetLink(desk, id);
        }
        const link = await desk.members.issueToken(id);
        if (!link.ok) return link;
        showMemberLinks(desk, [link.value]);
        report(words.progress({ made: ++made, count }));
      }
      return ok(undefined);
    },
    // Closing the dialog has returned to the button that opened it.
    done: () => scrollTo({ top: 0 }),
  });
}
