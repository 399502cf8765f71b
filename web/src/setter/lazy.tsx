import { useLayoutEffect, useState } from "preact/hooks";

import { Problem } from "../parts/controls";
import type { ViewProps } from "../views/view";

/** The setter, whose code is fetched when it is first shown. */
export function LazySetView(props: ViewProps) {
  const [loaded, setLoaded] = useState<typeof import("./view") | "failed">();
  useLayoutEffect(() => {
    import("./view").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded === "failed") {
    return <Problem text="The setter could not be loaded. Check the connection, and reload." />;
  }
  return loaded ? <loaded.SetView {...props} /> : null;
}
