import { loadOnce } from "../../foundry/load-once.ts";

export const ezScreens = loadOnce(() => import("./screens.ts"));
