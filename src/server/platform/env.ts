/** The Worker's bindings. A feature adds its own to this interface, beside the code that uses them. */
export interface Env {
  readonly DB: D1Database;
  readonly ASSETS?: Fetcher;
  /** Only under `rookery serve`. */
  readonly DOWNTIME?: Fetcher;
  readonly NEW_GAMES: RateLimit;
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
