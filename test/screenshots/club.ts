// The made-up club that the manual's pictures show, set up through the API.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  GroupClient,
  HomeworkClient,
  MemberClient,
  RookeryClient,
} from "../../src/client/index.ts";
import { parsePgn } from "../../src/core/library.ts";
import { PROJECT } from "../support/server.ts";

const OPENINGS = [
  "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+",
  "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7",
  "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6",
];
const ADULTS = ["Ada", "Omid", "Lina", "Bo", "Marta", "Yusuf", "Ines", "Piotr"];
/** For each puzzle: solved at once (+), after a mistake (~), not solved (x), or not tried. */
const HOMEWORK = { Amir: "+++++", Bea: "+~+x", Chen: "++", Dora: "~++~+", Emil: "+x", Fay: "" };

async function must(call) {
  const answer = await call;
  if (!answer.ok) throw new Error(answer.error.detail);
  return answer.value;
}

export function clubAt({ url, ownerKey }) {
  const client = new RookeryClient(url, { ownerKey });
  const members = new MemberClient(url, ownerKey);
  const groups = new GroupClient(url, ownerKey);

  async function addClass() {
    const { id } = await must(groups.create("Class 5a"));
    const names = Object.keys(HOMEWORK).map((name) => ({ name, group: id }));
    const { members: pupils } = await must(members.addMany(names));
    const teacher = await must(members.add({ name: "Teacher" }));
    await must(groups.setRole(id, teacher.member.id, "teacher"));
    return { id, pupils, teacher };
  }

  async function doHomework({ id, pupils }) {
    const file = readFileSync(join(PROJECT, "src/web/site/library/mate-in-one.pgn"), "utf8");
    const puzzles = file.split(/(?=\[Event )/, 5).join("");
    const set = await must(
      new HomeworkClient(url, ownerKey).set(id, { title: "Mate in one", puzzles }),
    );
    const games = Array.from(parsePgn(puzzles), ({ value }) => value);
    for (const { member, token } of pupils) {
      const hers = new HomeworkClient(url, token);
      for (const [puzzle, outcome] of [...HOMEWORK[member.name]].entries()) {
        const { start, moves } = games[puzzle];
        const right = moves[0].uci;
        const wrong = start.legalMoves().find(({ uci }) => uci !== right).uci;
        for (const move of { "+": [right], "~": [wrong, right], x: [wrong] }[outcome])
          await must(hers.attempt(set.id, { puzzle, moves: [move] }));
      }
    }
  }

  async function startGames({ pupils }) {
    for (const [board, opening] of OPENINGS.entries()) {
      const pair = pupils.slice(2 * board);
      const [white, black] = pair.map(({ member }) => ({ member: member.id }));
      const timeControl = { initial: 600, increment: 5 };
      const { game } = await must(members.createGame({ white, black, timeControl }));
      for (const [ply, move] of opening.split(" ").entries())
        await must(client.send(game.id, pair[ply % 2].token, { type: "move", move }));
    }
  }

  /** A Swiss over the board, in the middle of its third round. */
  async function runEvening() {
    const players = ADULTS.map((name, index) => ({ name, rating: 1900 - 60 * index }));
    const settings = { system: "swiss", roundCount: 4, online: false, firstColor: "white" };
    const event = await must(
      client.tournaments.create({ name: "Friday rapid", players, ...settings }),
    );
    const organiser = client.tournaments.organise(event.tournament.id);
    const rounds = [["1-0", "0-1", "1/2-1/2", "1-0"], ["1-0", "1/2-1/2", "0-1", "1-0"], ["0-1"]];
    for (const [round, results] of rounds.entries()) {
      await must(organiser.startRound(round + 1));
      for (const [board, result] of results.entries())
        await must(organiser.setResult(round + 1, board + 1, result));
    }
    return event;
  }

  const name = () => must(client.owner.setClub({ name: "Riverside Chess Club" }));
  return { name, addClass, doHomework, startGames, runEvening };
}
