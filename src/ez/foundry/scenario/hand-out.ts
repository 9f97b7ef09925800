import { findActor } from "../../../foundry/world.ts";

/** Makes one player the owner of a character, and it their own, in place of any other player. A blank id takes it back. */
export async function handOut(uuid: string, userId: string): Promise<void> {
  const actor = findActor(uuid);
  if (!actor) return;
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const taker = game.users.get(userId);
  const givers = game.users.filter((user) => user !== taker && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const levels = [...givers.map(({ id }) => [id, NONE] as const), ...(taker ? [[taker.id, OWNER] as const] : [])];
  await actor.update({ ownership: Object.fromEntries<CONST.DOCUMENT_OWNERSHIP_LEVELS>(levels) });
  for (const giver of givers) if (giver.character === actor) await giver.update({ character: null });
  await taker?.update({ character: actor.id });
}
