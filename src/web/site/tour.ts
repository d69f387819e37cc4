import { showTour } from "./jobs/play.ts";

showTour();
