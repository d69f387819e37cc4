import type { RoomEnv } from "../games/room/game-room.ts";

export interface Env extends RoomEnv {
  readonly ASSETS?: Fetcher;
  readonly QUIZ_CALLS: RateLimit;
  readonly OWNER_KEY?: string;
  /** Comma-separated. Unset or empty, every origin is allowed. */
  readonly ALLOWED_ORIGINS?: string;
}

/** The type argument of Hono's `Context` and `MiddlewareHandler` in this app. */
export interface AppEnv {
  Bindings: Env;
  Variables: {
    /** The matched route's schemas, by the validator's name for each part of a request. */
    schemas: Record<string, unknown>;
  };
}
