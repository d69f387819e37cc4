import { formatGameLink } from "../../protocol/links.ts";
import { signInAt } from "../base/member-token.ts";
import type { Widget } from "../base/widget.ts";

/**
 * For a click on a game's link. A page that cancels `rookery-select` shows the game itself. The
 * server's page cannot see a sign-in on another site, so a member's token goes along. It is not in
 * the `href`, which she may copy for a friend.
 */
export function selectGame(
  widget: Widget<unknown> & { memberToken?: string | null },
  click: MouseEvent,
  id: string,
): void {
  const { serverUrl: server, memberToken, locale } = widget;
  const token = signInAt(server, memberToken)?.token;
  if (!widget.emit("rookery-select", { game: id }, true)) click.preventDefault();
  else if (token && (server !== location.origin || memberToken)) {
    click.preventDefault();
    location.assign(
      formatGameLink({ server, id, lang: locale === "en" ? undefined : locale, token }),
    );
  }
}
