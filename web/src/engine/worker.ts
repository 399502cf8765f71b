import { serve } from "ninefold/serve";

import { jobs } from "./jobs";

serve(jobs);
