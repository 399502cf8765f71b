import { useEffect, useState } from "preact/hooks";

import { secondsOf } from "../shelf/database";
import { duration } from "../words";

/** The time spent on a game. It runs only while the page is in view. */
export function Clock({ id, running }: { id: string; running: boolean }) {
  const [reading, setReading] = useState<{ id: string; seconds: number }>();
  useEffect(() => {
    const count = async (more: number) => setReading({ id, seconds: await secondsOf(id, more) });
    void count(0);
    const timer = setInterval(() => {
      if (running && !document.hidden) void count(1);
    }, 1000);
    return () => {
      clearInterval(timer);
    };
  }, [id, running]);
  return (
    <span class="clock" role="timer">
      {reading?.id === id && duration(reading.seconds)}
    </span>
  );
}
