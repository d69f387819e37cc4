// The real runtime as a host: a Worker that runs one episode inside one request.
import { runEpisode } from "../episode.ts";
import { CLASSES } from "../objects.ts";

export const {
  ROOMS: GameRoom,
  TOURNAMENTS: TournamentHall,
  STREAMS: LichessStreams,
  INBOXES: MemberInbox,
  MARKERS: HomeworkMarker,
  REGISTRAR: Registrar,
  BACKUPS: Backups,
} = CLASSES;

export default {
  async fetch(request, env) {
    const { migrations, isTraced, ...plan } = await request.json();
    for (const sql of migrations) await env.DB.prepare(sql).run();
    const host = { bindings: env, isStandIn: false, idle: (work) => work };
    const trace = [];
    const outcome = await runEpisode(host, plan, isTraced ? (line) => trace.push(line) : undefined);
    return Response.json({ ...outcome, trace });
  },
};
