/** `ninefold`: every call, on the caller's thread. */
import { instantiate } from "./modules.js";
import { select } from "./native.js";
import embedded from "./ninefold.wasm.js";

select(instantiate(embedded));

export * from "./calls.js";
