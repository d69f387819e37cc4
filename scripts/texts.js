import { writeTexts } from "./texts/write.js";

writeTexts();
