/** What passes between a pool and its workers. */
import { type ErrorCode, NinefoldError } from "../errors.js";

/** A long job may report what it has so far. */
export type Job = (input: never, report: (sofar: unknown) => void) => unknown;

export interface Request {
  name: string;
  input: unknown;
  /** The engine is compiled once, and shared by all the workers. */
  engine: WebAssembly.Module;
}

/** An error as plain data, since a posted one would lose its class and code. */
export interface Failure {
  message: string;
  code?: ErrorCode;
}

export type Reply = { sofar: unknown } | { result: unknown } | { failure: Failure };

export function toFailure(error: unknown): Failure {
  if (error instanceof NinefoldError) return { message: error.message, code: error.code };
  return { message: error instanceof Error ? error.message : String(error) };
}

export function toError({ message, code }: Failure): Error {
  return code ? new NinefoldError(code, message) : new Error(message);
}
