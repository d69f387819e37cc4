import { html } from "lit";
import { opposite } from "../../protocol/chess.ts";
import type { RoundBoard, Tournament, TournamentRound } from "../../protocol/tournament.ts";
import { fill, joined } from "../base/language.ts";
import { qrCode } from "../base/qr-code.ts";
import { linkField } from "./link-field.ts";
import { byesOf } from "./pairings-view.ts";
import {
  isAt,
  isLate,
  latestBoards,
  pageLink,
  playerName,
  points,
  type Screen,
  scoreOf,
} from "./screen.ts";

/** The visitor's open board, or else her last one of the latest round, if she is a player. */
export function ownBoard(tournament: Tournament): RoundBoard | undefined {
  const hers = latestBoards(tournament).filter((board) => isAt(board, tournament.you));
  return hers.find(({ result }) => !result) ?? hers.at(-1);
}

/** Tells a player whose link this is, and what she is to do now. */
export function playerView(screen: Screen, player: number): unknown {
  const name = html`<b><bdi>${playerName(screen, player)}</bdi></b>`;
  const sentences = situationOf(screen, player).map((sentence) => html`${sentence} `);
  return html`<p class="notice" part="notice" role="status">${joined(screen.locale, [name, sentences])}</p>`;
}

function situationOf(screen: Screen, player: number): unknown[] {
  const { tournament, words, locale } = screen;
  const { you } = words;
  const round = tournament.rounds.at(-1);
  const board = ownBoard(tournament);
  if (board && !board.result) return callToBoard(screen, board, player);
  const news = board ? forfeitOf(screen, board, player) : round && newsOfBye(screen, round, player);
  const standing = tournament.standings.find((each) => each.player === player);
  const place = { rank: standing?.rank ?? 0, points: points(locale, standing?.points ?? 0) };
  const { withdrawn } = tournament.players[player - 1];
  if (tournament.status === "over") {
    const isByPoints = !tournament.bracket && !tournament.reach;
    return [
      withdrawn ? null : news,
      isByPoints ? fill(you.finished, place) : you.finishedAt(place),
    ];
  }
  if (withdrawn) return [you.withdrew];
  if (tournament.reach) return [news, you.rung(place)];
  if (tournament.minutes) return board ? [news, fill(you.standing, place)] : [you.stay];
  if (tournament.bracket && round) return [news, ...fateOf(screen, player)];
  const hasMore = tournament.rounds.length < tournament.roundCount;
  return [news ?? (board && you.played), hasMore ? you.wait : null];
}

function callToBoard(screen: Screen, board: RoundBoard, player: number): unknown[] {
  const {
    tournament,
    words: { you, game },
  } = screen;
  const color = board.white === player ? "white" : "black";
  const name = playerName(screen, board[opposite(color)]);
  const params = { board: board.board, color: game.colors[color], name };
  const isOnline = board.game || board.opening;
  if (tournament.games)
    return [
      fill(isOnline ? you.playNow : you.meet, params),
      isLate(tournament, board) ? you.late : null,
    ];
  const isReplay = latestBoards(tournament).filter((each) => isAt(each, player)).length > 1;
  return [isReplay ? you.replay : null, fill(isOnline ? you.play : you.sitDown, params)];
}

function forfeitOf(screen: Screen, board: RoundBoard, player: number): unknown {
  const {
    tournament,
    words: { you },
  } = screen;
  const name = playerName(screen, board.white === player ? board.black : board.white);
  const score = scoreOf(board, player);
  if (score === "+")
    return fill(tournament.games ? you.wonLastByForfeit : you.wonByForfeit, { name });
  if (score === "−")
    return tournament.games ? fill(you.lostLastByForfeit, { name }) : you.forfeited;
  return null;
}

function newsOfBye(
  { tournament, words: { you } }: Screen,
  round: TournamentRound,
  player: number,
): string | null {
  if (tournament.bracket) return byesOf(round).includes(player) ? you.knockoutBye : null;
  const given = round.absent.find((each) => each.player === player)?.points;
  // The odd player out of a round robin scores nothing.
  if ((round.bye === player && tournament.system === "swiss") || given === 1) return you.bye;
  if (given === undefined) return you.sitOut;
  return given > 0 ? you.halfBye : you.absent;
}

/** How she stands in a knockout, once she has no game to play. */
function fateOf(
  { tournament: { bracket = [], rounds }, words: { you } }: Screen,
  player: number,
): string[] {
  const match = bracket[rounds.length - 1].find(({ players }) => players.includes(player));
  if (match && !match.winner) return [you.undecided];
  return match?.winner === player ? [you.through, you.wait] : [you.out];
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
