import { doorRoutes } from "./access/door-routes.ts";
import { ownerRoutes } from "./access/owner-routes.ts";
import { backupRoutes } from "./backup/routes.ts";
import { clubRoutes } from "./club/routes.ts";
import { amendRoutes } from "./games/routes/amend.ts";
import { commandRoutes } from "./games/routes/commands.ts";
import { createRoutes } from "./games/routes/create.ts";
import { joinRoutes } from "./games/routes/join.ts";
import { readRoutes } from "./games/routes/read.ts";
import { seekRoutes } from "./games/routes/seek.ts";
import { socketRoutes } from "./games/routes/socket.ts";
import { groupRoutes } from "./groups/group-routes.ts";
import { groupMemberRoutes } from "./groups/member-routes.ts";
import { chessRoutes } from "./helpers/chess.ts";
import { healthRoutes } from "./helpers/health.ts";
import { luckyRoutes } from "./helpers/lucky.ts";
import { playerRoutes } from "./helpers/players.ts";
import { deleteRoutes } from "./history/routes/delete.ts";
import { exportRoutes } from "./history/routes/export.ts";
import { importRoutes } from "./history/routes/import.ts";
import { listRoutes } from "./history/routes/list.ts";
import { homeworkRoutes } from "./homework/routes.ts";
import { lichessErrors } from "./lichess/errors.ts";
import { lichessRoutes } from "./lichess/routes/index.ts";
import { tellHomes } from "./members/from-routes.ts";
import { botRoutes } from "./members/routes/bots.ts";
import { challengeRoutes } from "./members/routes/challenges.ts";
import { directoryRoutes } from "./members/routes/directory.ts";
import { manageMemberRoutes } from "./members/routes/manage.ts";
import { meRoutes } from "./members/routes/me.ts";
import { newsRoutes } from "./members/routes/news.ts";
import { resultRoutes } from "./members/routes/results.ts";
import { signInRoutes } from "./members/routes/sign-in.ts";
import { createApp } from "./platform/create-app.ts";
import { quizOwnerRoutes } from "./quiz/owner-routes.ts";
import { quizRoutes } from "./quiz/visitor-routes.ts";
import { createTournamentRoutes } from "./tournaments/routes/create.ts";
import { tournamentGameRoutes } from "./tournaments/routes/games.ts";
import { importTournamentRoutes } from "./tournaments/routes/import.ts";
import { manageTournamentRoutes } from "./tournaments/routes/manage.ts";
import { tournamentPlayerRoutes } from "./tournaments/routes/players.ts";
import { readTournamentRoutes } from "./tournaments/routes/read.ts";
import { roundRoutes } from "./tournaments/routes/rounds.ts";
import { webhookRoutes } from "./webhooks/routes.ts";

/** In the order of the API reference. */
export const app = createApp(
  [
    createRoutes,
    joinRoutes,
    seekRoutes,
    readRoutes,
    socketRoutes,
    commandRoutes,
    amendRoutes,
    listRoutes,
    exportRoutes,
    importRoutes,
    deleteRoutes,
    manageMemberRoutes,
    directoryRoutes,
    botRoutes,
    signInRoutes,
    ownerRoutes,
    meRoutes,
    newsRoutes,
    resultRoutes,
    challengeRoutes,
    groupRoutes,
    groupMemberRoutes,
    homeworkRoutes,
    clubRoutes,
    doorRoutes,
    createTournamentRoutes,
    importTournamentRoutes,
    readTournamentRoutes,
    roundRoutes,
    tournamentGameRoutes,
    tournamentPlayerRoutes,
    manageTournamentRoutes,
    webhookRoutes,
    backupRoutes,
    chessRoutes,
    playerRoutes,
    luckyRoutes,
    quizRoutes,
    quizOwnerRoutes,
    healthRoutes,
    lichessRoutes,
  ],
  lichessErrors,
  tellHomes,
);
