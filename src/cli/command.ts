import { getSystemErrorMap } from "node:util";
import { fail, type Result } from "../protocol/result.ts";

export const EXIT = { ok: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** Why a command stopped: one line for the user, and the process's exit code. */
export interface Failure {
  readonly message: string;
  readonly exitCode: number;
}

export function failure(message: string): Result<never, Failure> {
  return fail({ message, exitCode: EXIT.failed });
}

export function usageFailure(message: string): Result<never, Failure> {
  return fail({ message, exitCode: EXIT.usage });
}

export function strangeAnswerFrom(server: string): Result<never, Failure> {
  return failure(`${server} did not answer as a Rookery server does.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What a flag's value must be. */
export interface Reader<Value> {
  /** Completes "--flag must be ...". */
  readonly rule: string;
  /** Undefined if the text breaks the rule. */
  read(text: string): Value | undefined;
}

export interface Flag {
  /** The value's name in the help, such as `DIR`. A flag without one is a switch. */
  readonly value?: string;
  /** Without one, the value is any text. */
  readonly reader?: Reader<unknown>;
  readonly default?: string | number;
  readonly required?: true;
  readonly help: string;
}

type Flags = Readonly<Record<string, Flag>>;

type ValueOf<Declared> = Declared extends { reader: Reader<infer Value> }
  ? Value
  : Declared extends { value: string }
    ? string
    : true;

export type FlagValues<Declared extends Flags> = {
  readonly [Name in keyof Declared]:
    | ValueOf<Declared[Name]>
    | (Declared[Name] extends { default: unknown } | { required: true } ? never : undefined);
};

export interface Command<Declared extends Flags = Flags> {
  /** The arguments' names. A last one that ends in `...` may be repeated. */
  readonly operands?: readonly string[];
  readonly flags: Declared;
  /** Help text to follow the flags. */
  readonly notes?: string;
  /** Resolves to the exit code. */
  run(flags: FlagValues<Declared>, operands: readonly string[]): Promise<Result<number, Failure>>;
}

/** Infers the type of `run`'s argument from the flags, and returns a plain `Command`. */
export function defineCommand<const Declared extends Flags>(command: Command<Declared>): Command {
  return command as Command;
}

/** Why a file could not be used, as in `permission denied`, without Node's codes and call names. */
export function fileProblem(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}
