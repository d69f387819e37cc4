const KIB = 1024;
const NAME_CHARACTERS = 100;

export const LIMITS = {
  /** A JSON body or a socket message. */
  messageBytes: 64 * KIB,
  /** A player's name or a game's label. */
  nameCharacters: NAME_CHARACTERS,
  /** One character can carry any number of marks. The longest emoji takes 15 code units. */
  nameCodeUnits: NAME_CHARACTERS * 16,
  numberDigits: 10_000,
  /** A game that gets this far is drawn. */
  plies: 2_000,
  /** From here on a game takes no more offers. */
  events: 5_000,
  initialSeconds: 3 * 60 * 60,
  incrementSeconds: 180,
  daysPerMove: 14,
  computerLevel: 8,
  /** The games that a request to play anyone may rule out. */
  seekExceptions: 50,
  gamesPerPage: 100,
  /** A search passes over about this many games that do not match, and then gives a cursor. */
  gamesPassedOver: 500,
  /** The stored spellings of one name that a search looks for. */
  spellings: 16,
  /** The names that a search by a part of a name looks for. */
  namesWithPart: 1_000,
  gamesPerDeletion: 20,
  guessesPerPurge: 5_000,
  closedLabels: 500,
  /** For one seat. */
  offersPerMinute: 20,
  /** For one socket. */
  refusalsPerMinute: 60,
  syncsPerMinute: 20,
  /** A socket is closed at either of these. An idle message is one that causes no event. */
  idleMessagesPerMinute: 1_000,
  syncsPerSocket: 100,
} as const;

/** A shorter owner key counts as unset. */
export const SHORTEST_OWNER_KEY = 32;
