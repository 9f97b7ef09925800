import { Courier } from "../../core/courier.ts";
import type { Intent, Result } from "../../core/protocol.ts";
import { courierPort, onSocket } from "../requests.ts";

let courier: Courier | undefined;
onSocket((payload, sender) => courier?.receive(payload, sender.isGM));

/** A request's id becomes that of whatever it makes, so the self-check's requests go under ids of its own. */
export function sendAs(id: string, intent: Intent): Promise<Result> {
  courier = new Courier({ ...courierPort, newId: () => id });
  return courier.send(intent);
}
