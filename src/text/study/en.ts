import game from "#texts/en/game";
import type { Locale } from "../locale.ts";

/** The first five repeat the game's words, since a shared file would be one more download. */
export const WORDS = {
  locale: "en" as Locale,
  colors: { white: "White", black: "Black" },
  roles: {
    pawn: "Pawn",
    knight: "Knight",
    bishop: "Bishop",
    rook: "Rook",
    queen: "Queen",
    king: "King",
  },
  piece: game.piece,
  variants: {
    standard: "Standard",
    chess960: "Chess960",
    zebra: "Zebra",
    kingOfTheHill: "King of the Hill",
    threeCheck: "Three-check",
    antichess: "Antichess",
    horde: "Horde",
    racingKings: "Racing Kings",
    custom: "House rules",
  },
  rules: "Rules: {name}",
  checks: "(checks by White {white}, by Black {black})",
  loading: "Loading…",
  again: "Try again",
  faults: {
    unreachable: "The file cannot be fetched. Check the connection, and that the page may read it.",
    refused: "The file cannot be fetched (HTTP {status}).",
    large: "The file is larger than {limit} MB.",
    encoding:
      "The file's encoding is not the one expected. Save it as UTF-8, or set the encoding attribute, such as to windows-1252.",
    letters: "The piece-letters attribute is wrong.",
    empty: "There is no game or puzzle here.",
    noGame: "There is no such game.",
    unreadable: "Line {line} cannot be read.",
  },

  game: "Game",
  moves: "Moves",
  choices: "Variations from here",
  steps: { first: "Start", previous: "Previous move", next: "Next move", last: "Last move" },
  flip: "Flip the board",
  draw: "Draw arrows",
  link: "Copy a link to this move",
  download: "Download PGN",
  discard: "Discard my changes",
  beingPlayed: "This game is still being played, so the engine is off.",

  engine: "Engine",
  review: "Review",
  solution: "Show the solution",
};

export type StudyWords = typeof WORDS;
