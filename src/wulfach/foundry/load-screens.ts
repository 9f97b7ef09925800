import { loadOnce } from "../../foundry/load-once.ts";

export const wulfachScreens = loadOnce(() => import("./screens.ts"));
