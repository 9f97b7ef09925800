import { valueAt } from "../../core/json.ts";
import type { Viewer } from "../../core/world.ts";
import { SYSTEM_ID } from "../system.ts";

/** What another user's browser makes of a probe, and of the whispered message that it names. */
export interface Answer {
  id: string;
  /** Whom the socket named as the probe's sender. */
  from: string;
  content: string | undefined;
  isListed: boolean | undefined;
  isReadable: boolean | undefined;
  isOwner: boolean | undefined;
}

export function emit(payload: { probe: { id: string; to: string } } | { answer: Answer }): void {
  game.socket.emit(`system.${SYSTEM_ID}`, payload);
}

/** Runs in the other user's browser. It writes nothing and shows nothing. */
export function answer(payload: unknown, sender: Viewer): void {
  if (!sender.isGM) return;
  const id = String(valueAt(payload, "probe.id"));
  const { content, visible: isListed, isContentVisible: isReadable, isOwner } = game.messages.get(id) ?? {};
  emit({ answer: { id, from: sender.id, content, isListed, isReadable, isOwner } });
}
