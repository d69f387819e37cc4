import { html } from "lit";
import { COLORS, opposite } from "../../protocol/chess.ts";
import type { RoundBoard, Tournament, TournamentRound } from "../../protocol/tournament.ts";
import { fill, joined } from "../base/language.ts";
import { qrCode } from "../base/qr-code.ts";
import { linkField } from "./link-field.ts";
import { pageLink, playerName, points, SCORES, type Screen } from "./screen.ts";

/** The visitor's board in the latest round, if she is a player and has one. */
export function ownBoard({ rounds, you }: Tournament): RoundBoard | undefined {
  return rounds.at(-1)?.boards.find(({ white, black }) => you === white || you === black);
}

/** Tells a player whose link this is, and what she is to do now. */
export function playerView(screen: Screen, player: number): unknown {
  const name = html`<b><bdi>${playerName(screen, player)}</bdi></b>`;
  const sentences = situationOf(screen, player).map((sentence) => html`${sentence} `);
  return html`<p class="notice" part="notice" role="status">${joined(screen.locale, [name, sentences])}</p>`;
}

function situationOf(screen: Screen, player: number): unknown[] {
  const { tournament, words, locale } = screen;
  const round = tournament.rounds.at(-1);
  const board = ownBoard(tournament);
  const news = board
    ? newsOfBoard(screen, board, player)
    : round && newsOfBye(screen, round, player);
  if (board && !board.result) return [news];
  const standing = tournament.standings.find((each) => each.player === player);
  const { withdrawn } = tournament.players[player - 1];
  if (standing && tournament.status === "over") {
    const end = fill(words.you.finished, {
      rank: standing.rank,
      points: points(locale, standing.points),
    });
    return withdrawn || news === words.you.played ? [end] : [news, end];
  }
  if (withdrawn) return [words.you.withdrew];
  return tournament.rounds.length < tournament.roundCount ? [news, words.you.wait] : [news];
}

function newsOfBoard(screen: Screen, board: RoundBoard, player: number): unknown {
  const { you, game } = screen.words;
  const color = board.white === player ? "white" : "black";
  const name = playerName(screen, board[opposite(color)]);
  if (!board.result) {
    const params = { board: board.board, color: game.colors[color], name };
    return fill(board.game ? you.play : you.sitDown, params);
  }
  const score = SCORES[board.result][COLORS.indexOf(color)];
  if (score === "+") return fill(you.wonByForfeit, { name });
  return score === "−" ? you.forfeited : you.played;
}

function newsOfBye({ words: { you } }: Screen, round: TournamentRound, player: number): string {
  const given = round.absent.find((each) => each.player === player)?.points;
  if (round.bye === player || given === 1) return you.bye;
  if (given === undefined) return you.sitOut;
  return given > 0 ? you.halfBye : you.absent;
}

/** The page takes the secret out of its address, so this is how she gets her link back. */
export function deviceView(screen: Screen, token: string): unknown {
  const { game: words } = screen.words;
  const link = pageLink(screen, { token }).href;
  return html`<details class="unprinted" part="device">
    <summary>${words.otherDevice}</summary>
    <div class="stack">
      <p class="muted">${words.deviceHint}</p>
      ${qrCode(link, words.qrCode)} ${linkField(screen, words.otherDevice, link)}
    </div>
  </details>`;
}
